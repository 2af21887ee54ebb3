import { createRequire } from 'node:module';
import { cacheOf } from './cache.ts';
import { type Brush, disc, paint, write } from './paint.ts';
import { COLOURS, matcherOf, PALETTE } from './palette.ts';
import { fillSlice, pointer, type Slice, sliceAt, slicesOf } from './wheel.ts';

interface GifEncoder {
  writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytes(): Uint8Array;
}

// Required, because gifenc has no types and Node cannot find its named exports.
const { GIFEncoder }: { GIFEncoder(): GifEncoder } = createRequire(import.meta.url)('gifenc');

const { night, dusk, aqua } = COLOURS;

const SIZE = 128;
const RADIUS = 58;
const HUB = 30;
const FRAMES = 18;
const FRAME_MS = 70;
/** Browsers slow down any frame that is shorter. */
const BLINK_MS = 20;
/** How many wedges pass the pointer. */
const TRAVEL = 11;
const PLAY_ONCE = -1;

/** Moving frames go without smoothed edges, which nobody would see and which would double the file. */
const inFlatColours = matcherOf(PALETTE.slice(0, Object.keys(COLOURS).length));

const spins = cacheOf<Buffer>(96);

/** A GIF of the wheel slowing to a stop on a wedge. Its bytes are shared between callers. */
export function drawSpin(round: number, wedge: number): Buffer {
  return spins(`${round} ${wedge}`, () => animate(slicesOf(round), wedge, sliceAt(round, wedge)));
}

function animate(slices: readonly Slice[], wedge: number, hit: Slice): Buffer {
  const stopped = paint(SIZE, SIZE, (brush) => {
    drawWheel(brush, slices, wedge);
    drawResult(brush, hit);
  });
  const gif = GIFEncoder();
  // Some clients show only the first frame, so the result comes first too, for a blink.
  gif.writeFrame(stopped.pixels, SIZE, SIZE, { palette: PALETTE, repeat: PLAY_ONCE, delay: BLINK_MS });
  for (let left = FRAMES; left > 0; left--) {
    const atPointer = wedge + TRAVEL * (left / FRAMES) ** 2;
    const { pixels } = paint(SIZE, SIZE, (brush) => drawWheel(brush, slices, atPointer), inFlatColours);
    gif.writeFrame(pixels, SIZE, SIZE, { delay: FRAME_MS, colorDepth: 4 });
  }
  gif.writeFrame(stopped.pixels, SIZE, SIZE, { delay: FRAME_MS });
  gif.finish();
  return Buffer.from(gif.bytes());
}

function drawWheel(brush: Brush, slices: readonly Slice[], atPointer: number): void {
  brush.translate(SIZE / 2, SIZE / 2);
  disc(brush, 0, 0, RADIUS + 5, dusk);
  for (const [place, { colour }] of slices.entries()) fillSlice(brush, place - atPointer, RADIUS, colour);
  disc(brush, 0, 0, HUB + 3, night);
  pointer(brush, 0, 1 - SIZE / 2, 16, aqua);
}

function drawResult(brush: Brush, { colour, ink, label }: Slice): void {
  disc(brush, 0, 0, HUB, colour);
  write(brush, label, { x: 0, y: 0, size: 20, colour: ink, room: 2 * HUB - 6 });
}

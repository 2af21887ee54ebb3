import { createRequire } from 'node:module';
import type { Language } from '../../languages/language.ts';
import { cacheOf } from './cache.ts';
import { type Brush, disc, paint, write } from './paint.ts';
import { COLOURS, PALETTE, placeOf } from './palette.ts';
import { fillSlice, nameOf, pointer, type Slice, slicesOf, type WheelScene } from './wheel.ts';

interface GifEncoder {
  writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytes(): Uint8Array;
}

const { night, dusk, ivory, aqua } = COLOURS;

const SIZE = 128;
const RADIUS = 58;
const HUB = 32;
const FRAMES = 16;
const FRAME_MS = 70;
/** Browsers slow down any frame that is shorter. */
const BLINK_MS = 20;
/** How many wedges pass the pointer. */
const TRAVEL = 9;
const PLAY_ONCE = -1;
/** Enough for the flat colours at the start of the palette. */
const FLAT_COLOUR_BITS = 4;

/** How far round from the pointer each pixel is, from 0 to 1. */
const TURNS = Float32Array.from({ length: SIZE * SIZE }, (_, pixel) => {
  const right = (pixel % SIZE) + 0.5 - SIZE / 2;
  const up = SIZE / 2 - Math.floor(pixel / SIZE) - 0.5;
  return (Math.PI + Math.atan2(-right, -up)) / (2 * Math.PI);
});

const spins = cacheOf<Buffer>(96);

/** A GIF of the wheel slowing to a stop on a wedge. Its bytes are shared between callers. */
export function drawSpin(language: Language, wheel: WheelScene): Buffer {
  return spins(nameOf(language, wheel), () => animate(slicesOf(language, wheel), wheel.hit ?? 0));
}

function animate(slices: readonly Slice[], wedge: number): Buffer {
  const stopped = stoppedFrame(slices, wedge);
  // Required, because gifenc has no types and Node cannot find its named exports.
  const gif: GifEncoder = createRequire(import.meta.url)('gifenc').GIFEncoder();
  // The parts that stand still, with ivory wherever the wedges show.
  const stand = paint(SIZE, SIZE, (brush) => drawStand(brush, () => disc(brush, 0, 0, RADIUS, ivory))).pixels;
  // Some clients show only the first frame, so the result comes first too, for a blink.
  gif.writeFrame(stopped, SIZE, SIZE, { palette: PALETTE, repeat: PLAY_ONCE, delay: BLINK_MS });
  for (let left = FRAMES; left > 0; left--) {
    const atPointer = wedge + TRAVEL * (left / FRAMES) ** 2;
    gif.writeFrame(movingFrame(stand, slices, atPointer), SIZE, SIZE, {
      delay: FRAME_MS,
      colorDepth: FLAT_COLOUR_BITS,
    });
  }
  gif.writeFrame(stopped, SIZE, SIZE, { delay: FRAME_MS });
  gif.finish();
  return Buffer.from(gif.bytes());
}

/** Made without the canvas and its smoothed edges, which nobody would see and which cost time and bytes. */
function movingFrame(stand: Uint8Array, slices: readonly Slice[], atPointer: number): Uint8Array {
  const colours = slices.map(({ colour }) => placeOf(colour));
  const wedges = placeOf(ivory);
  const pixels = new Uint8Array(stand.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const still = stand[pixel] ?? 0;
    if (still === wedges)
      pixels[pixel] = colours[Math.round(atPointer + colours.length * (TURNS[pixel] ?? 0)) % colours.length] ?? 0;
    else if (still < 1 << FLAT_COLOUR_BITS) pixels[pixel] = still;
  }
  return pixels;
}

function stoppedFrame(slices: readonly Slice[], wedge: number): Uint8Array {
  const { colour = night, ink = night, label = '', note } = slices[wedge] ?? {};
  return paint(SIZE, SIZE, (brush) => {
    drawStand(brush, () => {
      for (const [place, slice] of slices.entries())
        fillSlice(brush, place - wedge, (2 * Math.PI) / slices.length, RADIUS, slice.colour);
    });
    disc(brush, 0, 0, HUB, colour);
    write(brush, label, { x: 0, y: note ? -6 : 0, size: note ? 19 : 22, colour: ink, room: 2 * HUB - 7 });
    if (note) write(brush, note, { x: 0, y: 11, size: 12, colour: ink, room: 2 * HUB - 16 });
  }).pixels;
}

function drawStand(brush: Brush, drawWedges: () => void): void {
  brush.translate(SIZE / 2, SIZE / 2);
  disc(brush, 0, 0, RADIUS + 5, dusk);
  drawWedges();
  disc(brush, 0, 0, HUB + 3, night);
  pointer(brush, 0, 1 - SIZE / 2, 16, aqua);
}

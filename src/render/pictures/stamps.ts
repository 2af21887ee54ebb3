/**
 * Compressing a board takes far longer than the rest of a move, so each tile is compressed once, as a stamp: the ways
 * in which each of its lines differs from the line above. That holds wherever the tile stands, so a row of tiles is
 * their codes taken in turn, with one copy of the line above for everything between.
 */
import { Block, type Code, copy, LONGEST_COPY, SHORTEST_COPY, symbol } from './deflate.ts';
import type { Bitmap } from './paint.ts';
import { type Band, STRIDE, type Weight, weigh } from './png.ts';

/** A code, or if negative, how many pixels are the same as those above them. */
type Step = Code;

export interface Stamp extends Weight {
  /** No two stamps share one. */
  id: number;
  width: number;
  height: number;
  steps: Int32Array;
  /** Where each line's steps start, and where the last line's end. */
  starts: Uint16Array;
}

const KEEP = Int32Array.from({ length: LONGEST_COPY + 1 }, (_, length) =>
  length < SHORTEST_COPY ? 0 : copy(length, STRIDE),
);

let stampsMade = 0;

/** The bitmap's last line must be background, since the stamp below is told apart from it. */
export function stampOf(bitmap: Bitmap): Stamp {
  const { width, height, pixels } = bitmap;
  const steps: Step[] = [];
  const starts = [0];
  let above: Uint8Array = new Uint8Array(width);
  for (let y = 0; y < height; y++) {
    const line = pixels.subarray(y * width, (y + 1) * width);
    starts.push(steps.push(...stepsOf(line, above)));
    above = line;
  }
  return {
    id: stampsMade++,
    width,
    height,
    steps: Int32Array.from(steps),
    starts: Uint16Array.from(starts),
    ...weigh(bitmap),
  };
}

function stepsOf(line: Uint8Array, above: Uint8Array): Step[] {
  const steps: Step[] = [];
  for (let x = 0; x < line.length; ) {
    let kept = 0;
    let repeated = 0;
    while (x + kept < line.length && line[x + kept] === above[x + kept]) kept++;
    while (x > 0 && line[x + repeated] === line[x - 1]) repeated++;
    const length = Math.max(kept, repeated);
    if (length < SHORTEST_COPY) steps.push(symbol(line[x] ?? 0));
    else steps.push(kept === length ? -kept : copy(repeated, 1));
    x += length < SHORTEST_COPY ? 1 : length;
  }
  return steps;
}

/** Room for a row of stamps at worst: two bytes a pixel, 128 lines high. */
const room = new Uint8Array(2 * STRIDE * 128);

/** Stamps of one height, side by side and centred. The band above must end with a line of background. */
export function rowOf(stamps: readonly Stamp[]): Band {
  const height = stamps[0]?.height ?? 0;
  const margins = STRIDE - stamps.reduce((width, stamp) => width + stamp.width, 0);
  const left = Math.ceil(margins / 2);

  const block = new Block(room);
  let kept = left;
  for (let y = 0; y < height; y++) {
    for (const { steps, starts } of stamps) {
      for (let at = starts[y] ?? 0, end = starts[y + 1] ?? 0; at < end; at++) {
        const step = steps[at] ?? 0;
        if (step < 0) {
          kept -= step;
          continue;
        }
        keep(block, kept);
        kept = 0;
        block.add(step);
      }
    }
    kept += margins;
  }
  keep(block, kept - left);
  return { height, deflated: block.end(), ...weighRow(stamps, left) };
}

function keep(block: Block, pixels: number): void {
  for (let rest = pixels; rest > 0; ) {
    const length = rest <= LONGEST_COPY ? rest : Math.min(LONGEST_COPY, rest - SHORTEST_COPY);
    block.add(KEEP[length] ?? 0);
    rest -= length;
  }
}

function weighRow(stamps: readonly Stamp[], left: number): Weight {
  const row = { sum: 0, moment: 0 };
  let x = left;
  for (const { sum, moment, width } of stamps) {
    row.sum += sum;
    row.moment += moment + sum * x;
    x += width;
  }
  return row;
}

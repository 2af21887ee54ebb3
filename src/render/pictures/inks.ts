import { cacheOf } from '../../runtime/cache.ts';
import type { Bitmap } from './paint.ts';
import { COLOURS, type Colour, PALETTE, shadesOf } from './palette.ts';

// An ink is a run of places after the palette's own, whose colour each picture chooses. What is painted in one can
// change colour without being compressed again.

const IVORY = shadesOf(COLOURS.ivory);
const NIGHT = 0;
const BRIGHTNESS = [...IVORY, PALETTE[NIGHT]].map((rgb) => rgb?.[1] ?? 0);

/** Which of an ink's shades stands for each place in the palette. One past the last is night. */
const SHADES = PALETTE.map(([, green]) => {
  const distances = BRIGHTNESS.map((brightness) => Math.abs(brightness - green));
  return distances.indexOf(Math.min(...distances));
});

const bytes = cacheOf<Buffer>(Object.keys(COLOURS).length);

/** A bitmap that was painted in ivory, in an ink instead. */
export function inked({ width, height, pixels }: Bitmap, ink: number): Bitmap {
  const first = PALETTE.length + ink * IVORY.length;
  const places = SHADES.map((shade) => (shade < IVORY.length ? first + shade : NIGHT));
  return { width, height, pixels: pixels.map((place) => places[place] ?? NIGHT) };
}

/** The entries that give an ink a colour. */
export function inkOf(colour: Colour): Buffer {
  return bytes(colour, () => Buffer.from(shadesOf(colour).flat()));
}

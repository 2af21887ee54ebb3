import { constants, crc32, deflateRawSync } from 'node:zlib';
import type { Bitmap } from './paint.ts';
import { PALETTE } from './palette.ts';

export const WIDTH = 720;
/** Each line of a PNG starts with a byte that names its filter. Ours is always zero, for none. */
export const STRIDE = WIDTH + 1;

/** What a stretch of bytes adds to an Adler-32 checksum, in a form that can be moved to any place in the data. */
export interface Weight {
  sum: number;
  /** The sum of each byte times its distance from the start. */
  moment: number;
}

/** Whole lines of a picture, compressed so that bands can be joined end to end. */
export interface Band extends Weight {
  height: number;
  deflated: Uint8Array;
}

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_PALETTE = Buffer.from([8, 3, 0, 0, 0]);
const ZLIB_HEADER = Buffer.from([0x78, 0x01]);
const LAST_BLOCK = Buffer.from([0x03, 0x00]);
const ADLER_MODULUS = 65521;
const PALETTE_CHUNK = chunk('PLTE', [Buffer.from(PALETTE.flat())]);
const END_CHUNK = chunk('IEND', []);

export function weigh({ width, height, pixels }: Bitmap): Weight {
  let sum = 0;
  let moment = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = pixels[y * width + x] ?? 0;
      sum += value;
      moment += value * (y * STRIDE + x);
    }
  }
  return { sum, moment };
}

/** Compresses a bitmap that is as wide as the picture. */
export function bandOf(bitmap: Bitmap): Band {
  const { height, pixels } = bitmap;
  const lines = new Uint8Array(height * STRIDE);
  for (let y = 0; y < height; y++) lines.set(pixels.subarray(y * WIDTH, (y + 1) * WIDTH), y * STRIDE + 1);
  // Copied, or a cached band would hold on to all of zlib's buffer.
  const deflated = new Uint8Array(deflateRawSync(lines, { finishFlush: constants.Z_SYNC_FLUSH }));
  const { sum, moment } = weigh(bitmap);
  // The filter byte puts every pixel one place further on.
  return { height, deflated, sum, moment: moment + sum };
}

/** A PNG of the bands, from top to bottom. */
export function pngOf(bands: readonly Band[]): Buffer {
  const height = bands.reduce((lines, band) => lines + band.height, 0);
  const data = [ZLIB_HEADER, ...bands.map((band) => band.deflated), LAST_BLOCK, uint32(adlerOf(bands, height))];
  const header = chunk('IHDR', [uint32(WIDTH), uint32(height), EIGHT_BIT_PALETTE]);
  return Buffer.concat([SIGNATURE, ...header, ...PALETTE_CHUNK, ...chunk('IDAT', data), ...END_CHUNK]);
}

/** Adler-32 counts each byte once in its low half, and in its high half once for every byte from there to the end. */
function adlerOf(bands: readonly Band[], height: number): number {
  let remaining = height * STRIDE;
  let low = 1;
  let high = remaining;
  for (const band of bands) {
    low += band.sum;
    high += band.sum * remaining - band.moment;
    remaining -= band.height * STRIDE;
  }
  return (high % ADLER_MODULUS) * 0x10000 + (low % ADLER_MODULUS);
}

function chunk(type: string, parts: readonly Uint8Array[]): Uint8Array[] {
  const length = parts.reduce((bytes, part) => bytes + part.length, 0);
  const checksum = parts.reduce((crc, part) => crc32(part, crc), crc32(type));
  return [uint32(length), Buffer.from(type), ...parts, uint32(checksum)];
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

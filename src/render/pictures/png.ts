import { constants, crc32, deflateRawSync } from 'node:zlib';
import type { Bitmap } from './paint.ts';
import { PALETTE } from './palette.ts';

export const WIDTH = 720;
/** Each line of a PNG starts with a byte that names its filter. Ours is always zero, for none. */
const STRIDE = WIDTH + 1;

/** Whole lines of a picture, compressed so that bands can be joined end to end. */
export interface Band {
  height: number;
  deflated: Uint8Array;
  /** For the Adler-32 checksum, wherever the band stands: the sum of its bytes, and of its running sums. */
  sum: number;
  sums: number;
}

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_PALETTE = Buffer.from([8, 3, 0, 0, 0]);
const ZLIB_HEADER = Buffer.from([0x78, 0x01]);
const LAST_BLOCK = Buffer.from([0x03, 0x00]);
const ADLER_MODULUS = 65521;
const PALETTE_CHUNK = chunk('PLTE', [Buffer.from(PALETTE.flat())]);
const END_CHUNK = chunk('IEND', []);

/** Compresses bitmaps of one height, side by side and centred. */
export function bandOf(...bitmaps: Bitmap[]): Band {
  const height = bitmaps[0]?.height ?? 0;
  const lines = Buffer.alloc(height * STRIDE);
  let left = Math.ceil(bitmaps.reduce((margins, { width }) => margins - width, STRIDE) / 2);
  for (const { width, pixels } of bitmaps) {
    for (let y = 0; y < height; y++) lines.set(pixels.subarray(y * width, (y + 1) * width), y * STRIDE + left);
    left += width;
  }
  let sum = 0;
  let sums = 0;
  for (let at = 0; at < lines.length; at++) {
    sum += lines[at] ?? 0;
    sums += sum;
  }
  // Copied, or a cached band would hold on to all of zlib's buffer.
  const deflated = new Uint8Array(deflateRawSync(lines, { level: 1, finishFlush: constants.Z_SYNC_FLUSH }));
  return { height, deflated, sum, sums };
}

/** A PNG of the bands, from top to bottom. */
export function pngOf(bands: readonly Band[]): Buffer {
  const height = bands.reduce((lines, band) => lines + band.height, 0);
  const data = [ZLIB_HEADER, ...bands.map((band) => band.deflated), LAST_BLOCK, uint32(adlerOf(bands))];
  const header = chunk('IHDR', [uint32(WIDTH), uint32(height), EIGHT_BIT_PALETTE]);
  return Buffer.concat([SIGNATURE, ...header, ...PALETTE_CHUNK, ...chunk('IDAT', data), ...END_CHUNK]);
}

function adlerOf(bands: readonly Band[]): number {
  let low = 1;
  let high = 0;
  for (const { height, sum, sums } of bands) {
    high += low * height * STRIDE + sums;
    low += sum;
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

import { constants, crc32 } from 'node:zlib';
import { DeflateRaw } from 'minizlib';
import { type Bitmap, type Brush, paint } from './paint.ts';
import { PALETTE } from './palette.ts';

export const WIDTH = 720;
/** Each line of a PNG starts with a byte that names its filter. */
const STRIDE = WIDTH + 1;

/** The filter that gives each pixel as its difference from the one above, which leaves long runs of zeros. */
const UP = 2;

/**
 * A PNG's data ends with an Adler-32 checksum of every pixel. These two sums give it without reading the pixels again.
 * In `npm run bench`, a move takes about a tenth more CPU if zlib checksums each band, and a fifth more if a loop does.
 */
interface Weight {
  sum: number;
  /** The sum of each byte times its distance from the start. */
  moment: number;
}

/** A bitmap that is already filtered and summed, so that it costs little to copy into a band. */
export interface Patch extends Weight {
  width: number;
  height: number;
  /** Only the lines that differ from the one above. The rest are all zeros. */
  lines: { y: number; bytes: Uint8Array }[];
}

/**
 * A strip of a picture, compressed on its own so that it can be cached and joined to others. In `npm run bench`, a move
 * takes three quarters more CPU if each board is compressed whole. `data` is one of a PNG's IDAT chunks.
 */
export interface Band extends Weight {
  height: number;
  data: Uint8Array;
}

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_PALETTE = Buffer.from([8, 3, 0, 0, 0]);
const ZLIB_HEADER = chunk('IDAT', Buffer.from([0x78, 0x01]));
const LAST_BLOCK = Buffer.from([0x03, 0x00]);
/** Kept open, since setting zlib up for each row is slow. A full flush makes each band stand alone, in any order. */
const QUICKLY = new DeflateRaw({ level: 1, flush: constants.Z_FULL_FLUSH });
/** For a band that is compressed once and sent many times. */
const TIGHTLY = new DeflateRaw({ flush: constants.Z_FULL_FLUSH });
const ADLER_MODULUS = 65521;
const PALETTE_CHUNK = chunk('PLTE', Buffer.from(PALETTE.flat()));
const END_CHUNK = chunk('IEND');

export function patchOf({ width, height, pixels }: Bitmap): Patch {
  const patch: Patch = { width, height, lines: [], sum: 0, moment: 0 };
  const changes = new Uint8Array(pixels.length);
  for (let y = 0; y < height; y++) {
    const before = patch.sum;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const change = ((pixels[at] ?? 0) - (y === 0 ? 0 : (pixels[at - width] ?? 0))) & 0xff;
      changes[at] = change;
      patch.sum += change;
      patch.moment += change * (y * STRIDE + x);
    }
    if (patch.sum > before) patch.lines.push({ y, bytes: changes.subarray(y * width, (y + 1) * width) });
  }
  return patch;
}

/** One buffer serves every band, to spare the garbage collector. */
let scratch = Buffer.alloc(0);

/** Compresses patches of one height, side by side and centred. */
export function bandOf(patches: readonly Patch[], compressor = QUICKLY): Band {
  const height = patches[0]?.height ?? 0;
  if (scratch.length < height * STRIDE) scratch = Buffer.alloc(height * STRIDE);
  const bytes = scratch.subarray(0, height * STRIDE).fill(0);
  let sum = 0;
  let moment = 0;
  // The first line has no filter, so a band does not depend on the one above it.
  for (let at = STRIDE; at < bytes.length; at += STRIDE) {
    bytes[at] = UP;
    sum += UP;
    moment += UP * at;
  }
  let left = Math.ceil(patches.reduce((margins, { width }) => margins - width, STRIDE) / 2);
  for (const patch of patches) {
    for (const line of patch.lines) bytes.set(line.bytes, line.y * STRIDE + left);
    sum += patch.sum;
    moment += patch.moment + patch.sum * left;
    left += patch.width;
  }
  compressor.write(bytes);
  const deflated = compressor.read();
  if (!deflated) throw new Error('zlib has stopped working');
  // Copied, or a cached band would hold on to a buffer that it shares with others.
  return { height, sum, moment, data: new Uint8Array(chunk('IDAT', deflated)) };
}

export function paintBand(height: number, draw: (brush: Brush) => void): Band {
  return bandOf([patchOf(paint(WIDTH, height, draw))], TIGHTLY);
}

/** A PNG of the bands, from top to bottom. */
export function pngOf(bands: readonly Band[]): Buffer {
  const height = bands.reduce((lines, band) => lines + band.height, 0);
  const header = chunk('IHDR', uint32(WIDTH), uint32(height), EIGHT_BIT_PALETTE);
  const data = [ZLIB_HEADER, ...bands.map((band) => band.data), chunk('IDAT', LAST_BLOCK, uint32(adlerOf(bands)))];
  return Buffer.concat([SIGNATURE, header, PALETTE_CHUNK, ...data, END_CHUNK]);
}

function adlerOf(bands: readonly Band[]): number {
  let low = 1;
  let high = 0;
  for (const { height, sum, moment } of bands) {
    low += sum;
    high += low * height * STRIDE - moment;
  }
  return (high % ADLER_MODULUS) * 0x10000 + (low % ADLER_MODULUS);
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

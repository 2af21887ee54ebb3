import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'utf32le' | 'utf32be' | 'windows1252';

const BYTE_ORDER_MARKS: [string, Encoding][] = [
  ['fffe0000', 'utf32le'],
  ['0000feff', 'utf32be'],
  ['fffe', 'utf16le'],
  ['feff', 'utf16be'],
  ['efbbbf', 'utf8'],
];

export function encodingOf(bytes: Uint8Array): Encoding {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  if (marked) return marked[1];

  // In UTF-16 every other byte of Latin text is zero.
  const sample = bytes.subarray(0, 4096);
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const lean = (zeros(1) - zeros(0)) / sample.length;
  if (Math.abs(lean) > 0.1) return lean > 0 ? 'utf16le' : 'utf16be';
  return isUtf8(bytes) ? 'utf8' : 'windows1252';
}

/** The text of a file however it was saved, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes), encodingOf(bytes));
}

/** Deflate's fixed codes (RFC 1951, section 3.2.6), for data that is compressed in pieces and put together later. */

/** Up to 26 bits in the order that they are written, above five bits that count them. */
export type Code = number;

export const SHORTEST_COPY = 3;
export const LONGEST_COPY = 258;

const FIXED_BLOCK = codeOf(0b010, 3);
const STORED_BLOCK = codeOf(0b000, 3);
const END_OF_BLOCK = 256;
const NOTHING_STORED = [0x00, 0x00, 0xff, 0xff];

function codeOf(bits: number, count: number): Code {
  return (bits << 5) | count;
}

function join(first: Code, second: Code): Code {
  return codeOf((first >> 5) | ((second >> 5) << (first & 31)), (first & 31) + (second & 31));
}

/** Huffman codes, unlike everything else, are written from their highest bit. */
function huffman(bits: number, count: number): Code {
  let reversed = 0;
  for (let bit = 0; bit < count; bit++) reversed = (reversed << 1) | ((bits >> bit) & 1);
  return codeOf(reversed, count);
}

/** The code of a byte, or from 256 up, of the end of a block or a range of lengths. */
export function symbol(value: number): Code {
  if (value < 144) return huffman(0x30 + value, 8);
  if (value < 256) return huffman(0x190 + value - 144, 9);
  return value < 280 ? huffman(value - 256, 7) : huffman(0xc0 + value - 280, 8);
}

/** Lengths and distances are a range and extra bits within it. Ranges double in size after every `group` of them. */
function rangeOf(value: number, group: number): { range: number; extra: Code } {
  const count = Math.max(0, Math.floor(Math.log2(value / group)));
  return { range: count * group + (value >> count), extra: codeOf(value & ((1 << count) - 1), count) };
}

/** Repeats `length` bytes from up to 1,024 bytes back; further would not fit in one code. */
export function copy(length: number, distance: number): Code {
  const long = rangeOf(length - SHORTEST_COPY, 4);
  const far = rangeOf(distance - 1, 2);
  const lengthCode = length === LONGEST_COPY ? symbol(285) : join(symbol(257 + long.range), long.extra);
  return join(lengthCode, join(huffman(far.range, 5), far.extra));
}

/** One block of codes. It ends on a whole byte, as zlib's sync flush does, so that any other block can follow. */
export class Block {
  private readonly bytes: Uint8Array;
  private readonly words: DataView;
  private length = 0;
  private spare = 0;
  private spareCount = 0;

  constructor(room: Uint8Array) {
    this.bytes = room;
    this.words = new DataView(room.buffer, room.byteOffset, room.length);
    this.add(FIXED_BLOCK);
  }

  add(code: Code): void {
    const bits = this.spare | ((code >> 5) << this.spareCount);
    const count = this.spareCount + (code & 31);
    this.words.setInt32(this.length, bits, true);
    this.length += count >> 3;
    this.spareCount = count & 7;
    // A long code can run past the 32 bits just written.
    this.spare = count < 32 ? bits >>> (count & ~7) : code >>> (5 + (code & 31) - this.spareCount);
  }

  end(): Uint8Array {
    this.add(symbol(END_OF_BLOCK));
    this.add(STORED_BLOCK);
    this.add(codeOf(0, -this.spareCount & 7));
    this.bytes.set(NOTHING_STORED, this.length);
    return Buffer.from(this.bytes.subarray(0, this.length + NOTHING_STORED.length));
  }
}

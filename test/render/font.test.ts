import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FONT_FILES } from '../../src/render/pictures/font.ts';

/** The ranges of a WOFF file's character map, which is in format 4. The last range only marks the end. */
function rangesIn(woff) {
  const entry = woff.indexOf('cmap');
  const start = woff.readUInt32BE(entry + 4);
  const table = inflateSync(woff.subarray(start, start + woff.readUInt32BE(entry + 8)));
  const map = table.subarray(table.readUInt32BE(8));
  const count = map.readUInt16BE(6) / 2;
  return Array.from({ length: count - 1 }, (_, at) =>
    [16 + 2 * (count + at), 14 + 2 * at].map((place) => map.readUInt16BE(place)),
  );
}

test.each(FONT_FILES)('data/glyphs.json lists just what $family holds', ({ path, glyphs }) => {
  const ranges = rangesIn(readFileSync(path));
  const codes = Array.from({ length: 0xffff - 0x20 }, (_, at) => 0x20 + at);
  const held = codes.filter((code) => ranges.some(([first, last]) => first <= code && code <= last));
  expect(codes.filter((code) => glyphs.test(String.fromCharCode(code)))).toEqual(held);
});

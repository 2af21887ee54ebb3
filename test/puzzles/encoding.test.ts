import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/puzzles/encoding.ts';

const TEXT = 'Crème brûlée — “5 €” for Œdipus\r\n';

test.each(['utf8', 'utf16le', 'utf16be'].flatMap((encoding) => [true, false].map((addBOM) => ({ encoding, addBOM }))))(
  '$encoding is read (byte-order mark: $addBOM)',
  ({ encoding, addBOM }) => {
    expect(decodeText(iconv.encode(TEXT, encoding, { addBOM }))).toBe(TEXT);
  },
);

test('what is not UTF-8 is Windows-1252, with its curly quotes and euro sign', () => {
  expect(decodeText(new Uint8Array([0x93, 0x43, 0x61, 0x66, 0xe9, 0x94, 0x20, 0x80]))).toBe('“Café” €');
});

test('an empty file is an empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});

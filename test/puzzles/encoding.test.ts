import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { textOf } from '../../src/puzzles/pack/file.ts';

const decodeText = (bytes) => textOf(bytes, 'en').value.text;

const TEXT = 'Crème brûlée — “5 €” for Œdipus\n';

test.each(['utf8', 'utf16le', 'utf16be'].flatMap((encoding) => [true, false].map((addBOM) => ({ encoding, addBOM }))))(
  '$encoding is read (byte-order mark: $addBOM)',
  ({ encoding, addBOM }) => {
    expect(decodeText(iconv.encode(TEXT, encoding, { addBOM }))).toBe(TEXT);
  },
);

test('what is not UTF-8 is Windows-1252, with its curly quotes and euro sign', () => {
  expect(decodeText(new Uint8Array([0x93, 0x43, 0x61, 0x66, 0xe9, 0x94, 0x20, 0x80]))).toBe('“Café” €');
});

test('an accent is read rightly however late in the file it comes', () => {
  for (const encoding of ['utf8', 'windows1252']) {
    expect(decodeText(iconv.encode(`${'Top hat\n'.repeat(50_000)}Café\n`, encoding)).slice(-5)).toBe('Café\n');
  }
});

test('text that begins as a picture or a program does is still text', () => {
  expect(decodeText(Buffer.from('BMW café'))).toBe('BMW café');
});

test('an empty file is an empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});

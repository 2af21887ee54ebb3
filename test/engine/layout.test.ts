import { expect, test } from 'vitest';
import { layOut } from '../../src/engine/layout.ts';

/** Each row at its full width, with a dot for an unused square. */
function drawn(phrase) {
  return layOut([...phrase]).map(({ width, indent, cells }) => {
    const text = cells.map((cell) => (cell === 'continued' ? '»' : phrase[cell])).join('');
    return ('.'.repeat(indent) + text).padEnd(width, '.');
  });
}

const lines = (phrase) => drawn(phrase).map((row) => row.replaceAll('.', ''));

test('the rows hold 12, 14, 14 and 12 tiles, centred', () => {
  expect(drawn('GOOD LUCKY DAYS')).toEqual(['............', '..GOOD LUCKY..', '.....DAYS.....', '............']);
});

test('52 tiles fill the four rows', () => {
  const words = ['A'.repeat(12), 'B'.repeat(14), 'C'.repeat(14), 'D'.repeat(12)];
  expect(drawn(words.join(' '))).toEqual(words);
});

test('a row is broken at a space', () => {
  expect(lines('A STITCH IN TIME SAVES NINE LIVES')).toEqual(['A STITCH IN', 'TIME SAVES', 'NINE LIVES', '']);
});

test('a row is broken after a hyphen', () => {
  expect(lines('BLACK-AND-WHITE FILM')).toEqual(['', 'BLACK-AND-', 'WHITE FILM', '']);
});

test('a longer puzzle gets more rows', () => {
  expect(drawn(Array(6).fill('ABCDEFGHIJ').join(' ')).map((row) => row.length)).toEqual([12, 14, 14, 14, 14, 12]);
});

test('a longer word is visibly continued', () => {
  expect(lines('ANTIDISESTABLISHMENT')).toEqual(['', 'ANTIDISESTABL»', 'ISHMENT', '']);
  expect(lines('CONGRATULATION')).toEqual(['', 'CONGRATULATION', '', '']);
});

import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { isBlocked } from '../../src/languages/blocklist.ts';

const listed = createRequire(import.meta.url)('naughty-words/en.json');

test('every listed word and phrase is blocked, alone or in a sentence', () => {
  expect(listed.length).toBeGreaterThan(300);
  expect(listed.filter((entry) => !isBlocked(entry))).toEqual([]);
  expect(listed.filter((entry) => !isBlocked(`WELL, ${entry.toUpperCase()}, THEN!`))).toEqual([]);
});

test.each(['SHITS', 'shitting', 'shít', 'sh1t', 'HALF-ASSED'])('a form of a listed word is blocked: %s', (text) => {
  expect(isBlocked(text)).toBe(true);
});

test.each(['SCUNTHORPE', 'COCKPIT', 'SHIITAKE', 'CUMIN', 'RAPESEED OIL', 'A CLASSIC ANALYSIS'])(
  'a word that only contains a listed one passes: %s',
  (text) => {
    expect(isBlocked(text)).toBe(false);
  },
);

test.each(['THE PEN IS MIGHTIER', "IT'S M FOR MONDAY", '', '?!'])('nothing is made up across words: "%s"', (text) => {
  expect(isBlocked(text)).toBe(false);
});

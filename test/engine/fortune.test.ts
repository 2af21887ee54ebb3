import { expect, test } from 'vitest';
import { parseSeason, tellFortune } from '../../src/engine/fortune.ts';
import { DEFAULT_THEME } from '../../src/puzzles/fortune-themes.ts';

function fortune(name, season = 'spring', adjectives = ['fearless', 'clever']) {
  const result = tellFortune({ name, season, adjectives }, DEFAULT_THEME);
  return result.ok ? result.value : result.refusal;
}

test('Igor, spring, fearless, clever', () => {
  expect(fortune('Igor')).toBe('Igor, the fearless STL guru that finds errors quicker than the compiler');
});

test.each([
  ['A', 'clever', 'finds errors quicker than the compiler'],
  ['Al', 'fearless', 'is not afraid of C++ error messages'],
  ['Ann', 'clever', 'eats UB for breakfast'],
  ['Grace', 'clever', 'is not afraid of C++ error messages'],
  ['Bjarne', 'fearless', 'eats UB for breakfast'],
])('the length of the name picks the adjective and the ending: %s', (name, adjective, ending) => {
  expect(fortune(name)).toBe(`${name}, the ${adjective} STL guru that ${ending}`);
});

test.each([
  ['summer', 'C++ expert'],
  ['autumn', 'coding beast'],
  ['winter', 'software design hero'],
])('the season picks the noun: %s', (season, noun) => {
  expect(fortune('Ann', season)).toBe(`Ann, the clever ${noun} that eats UB for breakfast`);
});

test.each(['Zoë', 'Zoe\u0308', '  Zoe ', 'Z👨‍👩‍👧🇳🇴', '山田君'])(
  'a name is counted as a person counts it: %s has three',
  (name) => {
    expect(fortune(name)).toBe(`${name.trim()}, the clever STL guru that eats UB for breakfast`);
  },
);

test('a season is taken in any case, and fall is autumn', () => {
  expect([' Spring ', 'WINTER', 'Fall', 'monsoon', ''].map(parseSeason)).toEqual([
    'spring',
    'winter',
    'autumn',
    null,
    null,
  ]);
});

test('a name or an adjective holds 64 characters, and cannot be empty', () => {
  const [longest, tooLong] = ['😀'.repeat(64), 'a'.repeat(65)];
  expect(fortune(longest, 'spring', [longest, longest])).toContain(`${longest}, the ${longest} STL guru`);
  expect(fortune(tooLong)).toEqual({ code: 'too-long', field: 'name', limit: 64 });
  expect(fortune('Igor', 'spring', ['bold', tooLong])).toEqual({ code: 'too-long', field: 'adjective', limit: 64 });
  expect(fortune('  ')).toEqual({ code: 'empty', field: 'name' });
  expect(fortune('Igor', 'spring', ['', 'bold'])).toEqual({ code: 'empty', field: 'adjective' });
});

import { expect, test } from 'vitest';
import { labelled, optionsOf, readLine, runnables } from '../../src/playground/page/command-line.ts';
import { continued, suggest } from '../../src/playground/page/suggestions.ts';

const option = (name, type, more = {}) => ({ name, type, description: name, ...more });
const sizes = ['small', 'large'].map((name) => ({ name, value: name }));
const order = [
  option('dish', 3, { required: true }),
  option('size', 3, { choices: sizes }),
  option('count', 4),
  option('hot', 5),
  option('for', 6),
  option('payer', 8),
];
const commands = runnables([
  { name: 'cafe', options: [option('order', 1, { options: order }), option('leave', 1)] },
  { name: 'clue', description: 'A clue' },
]);
const cast = {
  bot: { id: '1', name: 'Bot' },
  players: [{ id: '2', name: 'Otter' }],
  guests: [],
  roles: [{ id: '3', name: 'Hosts' }],
};
const around = { cast, files: new Map() };

const read = (text) => optionsOf(readLine(text, commands), around);
const offered = (text) => suggest(text, commands, around).suggestions.map(({ line }) => line);

test('each kind of option is read from a whole line', () => {
  const { options } = read('/cafe order dish:pea soup size: LARGE count:2 hot:false for:@otter payer:Hosts');
  expect(options).toEqual({ dish: 'pea soup', size: 'large', count: 2, hot: false, for: '2', payer: '3' });
});

test('the first required option needs no name, and a value may hold colons', () => {
  expect(read('/cafe order soup at 12:30 note:none count:1').options).toEqual({
    dish: 'soup at 12:30 note:none',
    count: 1,
  });
});

test.each([
  ['/cafe order dish:tea size:huge', 'size must be one of small, large.'],
  ['/cafe order dish:tea count:1.5', 'count must be a whole number.'],
  ['/cafe leave now', '“now” is not an option of /cafe leave, which takes none'],
])('%s is refused with the reason', (text, problem) => {
  expect(read(text).problem).toBe(problem);
});

test('commands, then options, then values are suggested', () => {
  expect(offered('/')).toEqual(['/cafe order ', '/cafe leave ', '/clue ']);
  expect(offered('/lea')).toEqual(['/cafe leave ']);
  expect(offered('/cafe order dish:tea count:2 si')).toEqual(['/cafe order dish:tea count:2 size:']);
  expect(offered('/cafe order dish:tea size:l')[0]).toBe('/cafe order dish:tea size:large ');
  expect(offered('/cafe order dish:tea for:')).toContain('/cafe order dish:tea for:@Otter ');
});

test.each(['pea S', 'pea s', 'pea size', 'tea for'])('no suggestion takes a word from the free text %s', (dish) => {
  expect(offered(`/cafe order dish:${dish}`)[0]).toBe(`/cafe order dish:${dish} size:`);
});

test('bare words get the name of the option that they fill, unless they may be the start of a name', () => {
  expect(labelled('/cafe order pea soup', commands)).toBe('/cafe order dish:pea soup');
  expect(labelled('/cafe order si', commands)).toBe('/cafe order si');
  expect(labelled('/cafe leave now', commands)).toBe('/cafe leave now');
});

test('Enter sends a finished line, and completes an unfinished one', () => {
  expect(suggest('/cafe order dish:tea size:small', commands, around).unfinished).toBe(false);
  expect(suggest('/cafe order dish:tea size:sm', commands, around).unfinished).toBe(true);
  expect(continued('/cafe order ', commands)).toBe('/cafe order dish:');
});

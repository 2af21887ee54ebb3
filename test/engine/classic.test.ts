import { expect, test } from 'vitest';
import { MINUTE, PHRASE, SECOND, Table } from './table.ts';

test('a correct letter turns all its tiles and costs none of the 7 points', () => {
  const table = new Table('classic');
  table.bob.call('t');
  expect(table.board).toBe('__TT__ __T_ T___ _____');
  expect(table.stage.points).toBe(7);
});

test('an absent letter or a wrong answer costs a point', () => {
  const table = new Table('classic');
  table.ann.call('Z');
  expect(table.stage.points).toBe(6);
  table.ann.answer('better late than sorry');
  expect(table.stage.points).toBe(5);
});

test('at 0 points the game is lost', () => {
  const table = new Table('classic');
  table.ann.call('ZXQJKW');
  expect(table.stage.points).toBe(1);
  table.ann.call('Y');
  expect(table.stage).toMatchObject({ kind: 'over', ending: 'finished', winners: [] });
});

test('a repeated letter costs nothing', () => {
  const table = new Table('classic');
  table.ann.call('ZE');
  for (const letter of 'ZzEé') expect(() => table.bob.guess(letter)).toThrow('used-letter');
  expect(table.stage.points).toBe(6);
});

test.each([';', '7', 'ab', '', ' ', 'ß', 'Ω', '😀'])('a non-letter costs nothing: “%s”', (input) => {
  const table = new Table('classic');
  expect(() => table.ann.guess(input)).toThrow('not-a-letter');
  expect(table.stage.points).toBe(7);
});

test('an empty or endless answer is refused, not counted wrong', () => {
  const { ann } = new Table('classic');
  expect(() => ann.answer(' ')).toThrow('empty');
  expect(() => ann.answer('a'.repeat(6000))).toThrow('too-long');
});

test('used letters are shown, and no longer offered', () => {
  const table = new Table('classic');
  table.ann.call('ZE');
  expect(table.stage.board.called).toEqual(['Z', 'E']);
  expect(table.stage.offer.vowels).toEqual([...'AIOU']);
  expect(table.stage.offer.consonants).toEqual([...'BCDFGHJKLMNPQRSTVWXY']);
});

test('the channel plays together, and all who played win', () => {
  const table = new Table('classic');
  table.bob.call('T');
  table.dan.openSolve();
  table.cat.solve();
  expect(table.winners).toEqual(['Bob', 'Cat']);
});

test('the host cannot play', () => {
  const { ann } = new Table('classic', { hosted: true });
  for (const move of [ann.solve, ann.openSolve, () => ann.call('T')]) expect(move).toThrow('host');
});

test('solo keeps others out', () => {
  expect(new Table('classic', { solo: true }).bob.solve).toThrow('solo');
});

test('there is no wheel, buzzer or seat', () => {
  const { ann } = new Table('classic');
  for (const move of [ann.spin.bind(ann), ann.buzz]) expect(() => move()).toThrow('letters-only');
  for (const move of [ann.join, ann.leave]) expect(move).toThrow('no-seats');
});

test('ten idle minutes end the game', () => {
  const table = new Table('classic');
  table.wait(9 * MINUTE);
  table.ann.call('T');
  table.wait(10 * MINUTE - 1);
  expect(table.stage.kind).toBe('classic');
  table.wait(1);
  expect(table.stage.ending).toBe('abandoned');
});

test.each([
  ['won', (table) => table.ann.solve()],
  ['lost', (table) => table.ann.call('ZXQJKWY')],
  ['stopped', (table) => table.ann.stop()],
  ['left idle', (table) => table.wait(10 * MINUTE)],
])('every ending shows the answer: %s', (_, end) => {
  const table = new Table('classic');
  end(table);
  expect([table.stage.board.answer, table.board]).toEqual([PHRASE, PHRASE]);
});

test('once two have played, a miss makes its author wait 3 s', () => {
  const table = new Table('classic');
  table.ann.call('TE');
  table.bob.call('Z');
  table.ann.call('B');
  table.wait(3 * SECOND - 1);
  expect(() => table.bob.call('L')).toThrow('wait');
  table.wait(1);
  table.bob.call('LA');
  expect(table.board).toBe('BETTE_ LATE T_A_ _E_E_');
});

test('once three have played, a member who has cost three points watches', () => {
  const table = new Table('classic');
  table.ann.call('ZXQ');
  table.bob.call('T');
  table.wait(MINUTE);
  table.ann.call('E');
  table.cat.call('B');
  expect(table.ann.solve).toThrow('watching');
  table.bob.solve();
  expect(table.stage.ending).toBe('finished');
});

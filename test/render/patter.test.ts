import { expect, test } from 'vitest';
import { patter } from '../../src/render/patter.ts';
import { bonusRound, Table, wheelRound } from '../engine/table.ts';

test('a hit names the count, the letter and the money', () => {
  const table = wheelRound(1, { phrase: 'TITTER' });
  table.ann.spin(650);
  table.ann.call('T');
  expect(patter(table.view)).toContain('Three Ts: $1,950');
});

test.each([
  ['hits', 'BCDFGH'],
  ['misses', 'JKLMNP'],
])('a run of spins and %s is never worded the same twice running', (_, letters) => {
  const table = new Table('quick', { phrase: 'BCDFGHZ' });
  const [spins, calls] = [[], []];
  table.ann.begin();
  table.waitFor('wheel');
  for (const letter of letters) {
    table.ann.spin(600);
    spins.push(patter(table.view));
    table.ann.call(letter);
    calls.push(patter(table.view).replace(new RegExp(`\\b${letter}\\b`, 'g'), '?'));
  }
  for (const lines of [spins, calls]) {
    expect(lines.filter((line, index) => line === lines[index - 1])).toEqual([]);
    expect(new Set(lines).size).toBeGreaterThanOrEqual(3);
  }
});

test('a letter’s plural does not read as a word', () => {
  const table = wheelRound();
  table.ann.spin(600);
  table.ann.call('TA');
  expect(patter(table.view)).toMatch(/wo A’s/);
});

test('different games open with different words', () => {
  expect(new Set(['100', '101', '102'].map((id) => patter(wheelRound(1, { id }).view))).size).toBe(3);
});

test('a line keeps its wording until there is other news', () => {
  const table = wheelRound();
  table.ann.spin('lose-turn');
  const line = patter(table.view);
  table.wait(15_000);
  expect(patter(table.view)).toBe(line);
});

test('old news does not linger on a stopped game or the final standings', () => {
  const [stopped, finished] = [wheelRound(), bonusRound()];
  stopped.mod.stop();
  finished.ann.pick('BHVA');
  finished.waitFor('over');
  expect([patter(stopped.view), patter(finished.view)]).toEqual(['', '']);
});

test('of three bonus answers only the last is quoted, and none if one was right', () => {
  const table = bonusRound();
  table.ann.pick('CDMO');
  table.ann.answer('one', 'two', 'three');
  expect(patter(table.view).match(/“.*?”/g)).toEqual(['“three”']);
  table.ann.answer('four', table.puzzle.phrase);
  expect(patter(table.view)).not.toContain('four');
});

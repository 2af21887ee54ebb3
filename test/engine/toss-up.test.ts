import { expect, test } from 'vitest';
import { opener, SECOND, tossUp } from './table.ts';

const TILES = 19;

test('two tiles turn every 4 s', () => {
  const table = tossUp();
  table.wait(4 * SECOND - 1);
  expect(table.hidden).toBe(TILES);
  table.wait(1);
  expect(table.hidden).toBe(TILES - 2);
  table.wait(8 * SECOND);
  expect(table.hidden).toBe(TILES - 6);
});

test('the tiles are random ones', () => {
  const firsts = Array.from({ length: 200 }, (_, seed) => {
    const table = tossUp({ seed });
    table.wait(4 * SECOND);
    return table.stage.board.fresh;
  });
  expect(new Set(firsts.flat()).size).toBe(TILES);
});

test('Buzz freezes the tiles and gives that player 20 s to type', () => {
  const table = tossUp();
  table.bob.buzz();
  table.wait(20 * SECOND - 1);
  expect(table.hidden).toBe(TILES);
  table.bob.solve();
  expect(table.bob.bank).toBe(1000);
});

test('of two buzzes at once, one gets the floor, and the other keeps their buzz', () => {
  const table = tossUp();
  table.bob.buzz();
  for (const move of [table.cat.buzz, table.cat.solve]) expect(move).toThrow('floor-taken');
  table.bob.answer('no idea');
  table.cat.buzz();
  expect(table.stage.floor).toBe(table.cat.seat);
});

test('buzzing again buys no time', () => {
  const table = tossUp();
  table.bob.buzz();
  table.wait(15 * SECOND);
  table.bob.buzz();
  table.bob.openSolve();
  expect(table.timeLeft).toBe(5 * SECOND);
});

test.each([
  ['a wrong answer', (table) => [table.bob.buzz(), table.bob.answer('no idea')]],
  ['20 s of silence', (table) => [table.bob.buzz(), table.wait(20 * SECOND)]],
  ['an answer typed without buzzing', (table) => table.bob.answer('no idea')],
])('a player buzzes once a puzzle, and the tiles turn again after %s', (_, miss) => {
  const table = tossUp();
  miss(table);
  for (const move of [table.bob.buzz, table.bob.solve]) expect(move).toThrow('already-buzzed');
  table.wait(4 * SECOND);
  expect(table.hidden).toBe(TILES - 2);
});

test('still unsolved 10 s after the last tile, it pays nothing', () => {
  const table = tossUp();
  expect(table.timeLeft).toBe((Math.ceil(TILES / 2) * 4 + 10) * SECOND);
  table.wait(table.timeLeft - 1);
  expect([table.stage.kind, table.hidden]).toEqual(['race', 0]);
  table.wait(1);
  expect([table.stage.kind, table.ann.bank]).toEqual(['pause', 0]);
});

test('still unsolved after six buzzes, it pays nothing', () => {
  const table = tossUp();
  for (const name of 'ABCDEF') {
    const person = table.person(name);
    person.buzz();
    person.answer(`no idea ${name}`);
  }
  expect(table.stage.kind).toBe('pause');
  expect(table.eventsOf('solved')).toEqual([]);
});

test('it ends early when nobody is left who may buzz', () => {
  const table = opener();
  table.ann.answer('no idea');
  table.bob.answer('nor me');
  expect(table.stage.kind).toBe('race');
  table.cat.leave();
  expect(table.stage.kind).toBe('pause');
});

test('a player who leaves gives up the floor', () => {
  const table = opener();
  table.bob.buzz();
  table.bob.leave();
  expect(table.stage.floor).toBe(null);
});

test('mode:tossup is five of them, open to the whole channel, and the richest wins', () => {
  const table = tossUp();
  for (const solver of [table.bob, table.dan, table.cat, table.dan, table.ann]) {
    table.waitFor('race');
    solver.solve();
  }
  table.waitFor('over');
  expect([table.winners, table.dan.bank, table.stage.ending]).toEqual([['Dan'], 2000, 'finished']);
});

test('`rounds` sets how many, and with nobody playing nobody wins', () => {
  const table = tossUp({ rounds: 2 });
  table.waitFor('over');
  expect([table.eventsOf('unsolved').length, table.winners]).toEqual([2, []]);
});

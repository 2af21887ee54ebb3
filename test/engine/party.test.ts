import { expect, test } from 'vitest';
import { tableOf } from '../../src/engine/party.ts';
import { scorecardsOf } from '../../src/engine/scorecards.ts';
import { MINUTE, party, SECOND } from './table.ts';

/** What `read` gives in each step of the puzzle in play. */
function bySteps(table, read) {
  const seen = [read()];
  while (!table.stage.lastCall) {
    table.wait(5 * SECOND);
    seen.push(read());
  }
  return seen;
}

test('in eight steps three quarters of the tiles turn, and the prize falls from $1,000 to $200', () => {
  const table = party();
  const steps = bySteps(table, () => [table.hidden, table.stage.prize]);
  expect(steps.map(([hidden]) => hidden)).toEqual([19, 17, 15, 13, 11, 9, 7, 5, 4]);
  expect(steps.map(([, prize]) => prize)).toEqual([1000, 900, 800, 700, 600, 500, 400, 300, 200]);
  expect(table.timeLeft).toBe(15 * SECOND);
});

test.each([
  ['A', [1, 1, 1, 1, 1]],
  ['Cat', [3, 2, 2, 1, 1]],
])('a puzzle as short as %s takes four steps, and keeps a tile hidden', (phrase, hidden) => {
  const table = party({ phrase });
  expect(bySteps(table, () => table.hidden)).toEqual(hidden);
});

test('answers in one step score the same, and equal money shares the win', () => {
  const table = party({ rounds: 1 });
  table.ann.solve();
  table.wait(4999);
  table.bob.solve();
  table.wait(1);
  table.cat.solve();
  table.waitFor('over');
  expect(tableOf(table.view).map(({ place, money }) => [place, money])).toEqual([
    [1, 2000],
    [1, 2000],
    [3, 1800],
  ]);
  expect(table.winners).toEqual(['Ann', 'Bob']);
});

test('once everyone is done the last call is short, but the first puzzle runs four steps', () => {
  const table = party();
  table.ann.solve();
  for (const answer of ['one', 'two', 'three']) table.bob.answer(answer);
  expect(() => table.bob.solve()).toThrow('party-no-tries');
  expect(table.timeLeft).toBe(25 * SECOND);
  expect(bySteps(table, () => table.stage.lastCall)).toEqual([null, null, null, null, 'short']);
  table.wait(4 * SECOND);
  table.cat.solve();
  expect([table.cat.bank, table.timeLeft]).toEqual([200, SECOND]);

  table.waitFor('pause');
  table.waitFor('party');
  table.ann.solve();
  table.bob.solve();
  expect(table.stage.lastCall).toBe(null);
  table.cat.forget();
  expect([table.stage.lastCall, table.timeLeft]).toEqual(['short', 5 * SECOND]);
  expect(tableOf(table.view).map(({ seat }) => table.nameAt(seat))).toEqual(['Ann', 'Bob']);
});

test('a solo party waits for nobody, and keeps others out', () => {
  const table = party({ solo: true });
  expect(() => table.bob.solve()).toThrow('solo');
  table.ann.solve();
  expect(table.stage.kind).toBe('pause');
});

test('an answer with a slip counts once the letters round it are showing', () => {
  const table = party({ phrase: 'Aaaaaaab' });
  table.game.stage.board.turned = [0, 1];
  table.ann.answer('aaaaaaac');
  table.ann.answer('xaaaaaab');
  expect([table.ann.bank, table.view.tally.missed]).toEqual([1000, [0]]);
});

test('a party that nobody answers closes after two puzzles, with no statistics', () => {
  const table = party();
  table.wait(2 * MINUTE);
  expect([table.stage.ending, scorecardsOf(table.game)]).toEqual(['abandoned', []]);
});

test('a host’s skipping is not silence, and a night whose host is forgotten ends with its standings', () => {
  const table = party({ night: 4 });
  for (let press = 0; press < 6; press++) table.ann.host('next');
  table.bob.solve();
  table.ann.forget();
  expect([table.stage.ending, table.winners, table.bob.bank]).toEqual(['finished', ['Bob'], 2000]);
});

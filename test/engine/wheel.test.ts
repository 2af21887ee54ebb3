import { describe, expect, test } from 'vitest';
import { play } from '../../src/engine/game.ts';
import { wedgesOf } from '../../src/engine/wedges.ts';
import { passTo, SECOND, wheelRound } from './table.ts';

/** Ann's turn, with four Ts at $600 in her purse. */
function with2400(number = 1) {
  const table = wheelRound(number);
  table.ann.spin(600);
  table.ann.call('T');
  return table;
}

describe('the wheel', () => {
  test.each([
    [1, 2500],
    [2, 3500],
    [3, 3500],
    [4, 5000],
    [5, 5000],
  ])(
    'round %i has 24 wedges: two Bankrupt, one Lose a Turn, a top prize of %i, the rest 500 to 900',
    (round, value) => {
      const isUsual = (wedge) => wedge.kind === 'cash' && wedge.value >= 500 && wedge.value <= 900;
      const special = wedgesOf(round).filter((wedge) => !isUsual(wedge));
      const mystery = round === 2 ? [{ kind: 'mystery', value: 1000 }] : [];
      expect(wedgesOf(round)).toHaveLength(24);
      expect(special.toSorted((a, b) => a.kind.localeCompare(b.kind))).toEqual([
        { kind: 'bankrupt' },
        { kind: 'bankrupt' },
        { kind: 'lose-turn' },
        ...mystery,
        { kind: 'top', value },
      ]);
    },
  );

  /** The games that come of making one move again and again, with the luck running on. */
  function* repeated({ game, ann, now }, move, times) {
    let { random } = game;
    for (let time = 0; time < times; time++) {
      const { value } = play({ ...game, random }, { type: 'move', at: now, by: ann.actor, move });
      random = value.game.random;
      yield value.game;
    }
  }

  test('spins are uniform over the wedges', () => {
    const hits = Array(24).fill(0);
    for (const { stage } of repeated(wheelRound(), { type: 'spin' }, 12_000)) hits[stage.wedge]++;
    const chiSquared = hits.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
    // A fair wheel passes 999 times in 1,000.
    expect(chiSquared).toBeLessThan(49.7);
  });

  test('a Mystery flip is an even chance', () => {
    const table = wheelRound(2);
    table.ann.spin('mystery');
    table.ann.call('T');
    const flips = [...repeated(table, { type: 'mystery', flip: true }, 4000)];
    expect(flips.filter(({ stage }) => stage.purses[0] > 0).length / flips.length).toBeCloseTo(0.5, 1.3);
  });
});

describe('a turn', () => {
  test('a consonant earns the wedge’s value for each tile, and the turn goes on', () => {
    const table = with2400();
    expect([table.ann.purse, table.turn]).toEqual([2400, 'Ann']);
  });

  test('a consonant needs a spin, and a spin needs a consonant', () => {
    const { ann } = with2400();
    expect(() => ann.call('B')).toThrow('spin-first');
    ann.spin();
    for (const move of [() => ann.spin(), () => ann.call('E'), ann.solve]) expect(move).toThrow('call-consonant');
  });

  test('only the player whose turn it is may move', () => {
    const { bob, dan } = wheelRound();
    expect(bob.solve).toThrow('not-your-turn');
    expect(() => dan.spin()).toThrow('not-seated');
  });

  test('a vowel costs a flat $250', () => {
    const table = with2400();
    table.ann.call('E');
    expect([table.ann.purse, table.turn, table.board]).toEqual([2150, 'Ann', '_ETTE_ __TE T___ _E_E_']);
  });

  test('a vowel needs $250 of this round’s money', () => {
    const { ann } = wheelRound();
    expect(ann.bank).toBe(1000);
    expect(() => ann.call('E')).toThrow('cannot-afford');
    ann.spin(500);
    ann.call('BEA');
    expect(ann.purse).toBe(0);
  });

  test('an absent vowel is not refunded', () => {
    const { ann } = with2400();
    ann.call('U');
    expect(ann.purse).toBe(2150);
  });

  test.each([
    ['an absent consonant', ({ ann }) => [ann.spin(), ann.call('Z')], 2400],
    ['an absent vowel', ({ ann }) => ann.call('U'), 2150],
    ['a wrong answer', ({ ann }) => ann.answer('no idea'), 2400],
    ['Lose a Turn', ({ ann }) => ann.spin('lose-turn'), 2400],
    ['Bankrupt', ({ ann }) => ann.spin('bankrupt'), 0],
    ['45 s of silence', (table) => table.wait(45 * SECOND), 2400],
  ])('%s passes the turn', (_, slip, purse) => {
    const table = with2400();
    slip(table);
    expect([table.turn, table.ann.purse, table.timeLeft]).toEqual(['Bob', purse, 45 * SECOND]);
  });

  test('Bankrupt clears this round’s money only, and nobody else’s', () => {
    const table = with2400();
    passTo(table, table.bob);
    table.bob.spin(500);
    table.bob.call('B');
    passTo(table, table.ann);
    table.ann.spin('bankrupt');
    expect([table.ann.purse, table.ann.bank, table.bob.purse]).toEqual([0, 1000, 500]);
  });

  test('a used letter is refused and costs nothing', () => {
    const { ann } = with2400();
    ann.call('E');
    expect(() => ann.call('E')).toThrow('used-letter');
    ann.spin(700);
    expect(() => ann.call('T')).toThrow('used-letter');
    ann.call('B');
    expect(ann.purse).toBe(2850);
  });

  test('of ten Spin clicks at once, one spins', () => {
    for (const wedge of [600, 'bankrupt']) {
      const table = wheelRound(1);
      table.bob.leave();
      table.cat.leave();
      const { turn } = table.view;
      table.ann.spin(wedge);
      for (let click = 1; click < 10; click++) expect(() => table.ann.move({ type: 'spin' }, turn)).toThrow();
      expect(table.eventsOf('spun')).toHaveLength(1);
    }
  });
});

describe('the clock', () => {
  test('an accepted move resets it, and a refusal does not', () => {
    const table = wheelRound();
    table.wait(40 * SECOND);
    table.ann.spin();
    table.wait(5 * SECOND);
    expect(() => table.ann.guess('7')).toThrow('not-a-letter');
    expect(table.timeLeft).toBe(40 * SECOND);
  });

  test('opening Solve leaves at least 30 s, once a turn', () => {
    const table = wheelRound();
    table.ann.openSolve();
    expect(table.timeLeft).toBe(45 * SECOND);
    table.wait(40 * SECOND);
    table.ann.openSolve();
    expect(table.timeLeft).toBe(30 * SECOND);
    table.wait(29 * SECOND);
    table.ann.openSolve();
    expect(table.timeLeft).toBe(SECOND);
    table.wait(41 * SECOND);
    table.bob.openSolve();
    expect(table.timeLeft).toBe(30 * SECOND);
  });

  test('after 15 s of silence on a new turn, its player is pinged once', () => {
    const table = wheelRound();
    table.wait(15 * SECOND - 1);
    expect(table.eventsOf('nudged')).toEqual([]);
    table.wait(1);
    expect(table.timeLeft).toBe(30 * SECOND);
    table.wait(29 * SECOND);
    expect(table.eventsOf('nudged')).toEqual([{ type: 'nudged', seat: table.ann.seat }]);
  });

  test.each(['spin', 'openSolve'])('no ping disturbs a player who has begun: %s', (move) => {
    const table = wheelRound();
    table.ann[move]();
    table.wait(44 * SECOND);
    expect(table.eventsOf('nudged')).toEqual([]);
  });
});

describe('solving', () => {
  test('only the solver banks, and at least $1,000', () => {
    const table = with2400();
    passTo(table, table.bob);
    table.bob.solve();
    expect([table.ann.bank, table.bob.bank]).toEqual([1000, 1000]);
    table.waitFor('wheel');
    expect(table.stage.purses).toEqual([0, 0, 0]);
  });

  test('the solver banks the whole purse', () => {
    const { ann } = with2400();
    ann.solve();
    expect(ann.bank).toBe(3400);
  });

  test('turning the last tile solves', () => {
    const table = wheelRound(1, { phrase: 'SHH' });
    for (const letter of 'SH') {
      table.ann.spin(900);
      table.ann.call(letter);
    }
    expect([table.stage.kind, table.ann.bank]).toEqual(['pause', 1000 + 2700]);
  });

  test('when no vowels are left, buying goes away', () => {
    const table = with2400();
    table.ann.call('EA');
    expect(table.stage).toMatchObject({ vowelsLeft: false, offer: { vowels: [] } });
    expect(() => table.ann.call('O')).toThrow('no-vowels');
  });

  test('when no consonants are left, spinning goes away and vowels are free', () => {
    const table = wheelRound(1, { phrase: 'TEA' });
    table.ann.spin();
    table.ann.call('TO');
    expect(() => table.bob.spin()).toThrow('no-consonants');
    table.bob.call('E');
    expect([table.bob.purse, table.ann.purse]).toEqual([0, 600]);
    table.bob.call('A');
    expect(table.bob.bank).toBe(1000);
  });
});

describe('the Mystery wedge', () => {
  /** Ann has $2,400, and two Ns at stake. */
  function atStake() {
    const table = with2400(2);
    table.ann.spin('mystery');
    table.ann.call('N');
    return table;
  }

  test('after a correct consonant, keep $1,000 a tile', () => {
    const table = atStake();
    expect(table.ann.solve).toThrow('keep-or-flip');
    table.ann.keep();
    expect([table.ann.purse, table.turn]).toEqual([4400, 'Ann']);
  });

  test('or flip, for $10,000 instead', () => {
    const table = atStake();
    table.ann.flip('won');
    expect([table.ann.purse, table.turn]).toEqual([12_400, 'Ann']);
    expect(() => table.ann.flip('won')).toThrow('not-now');
  });

  test('or for Bankrupt', () => {
    const table = atStake();
    table.ann.flip('bankrupt');
    expect([table.ann.purse, table.turn, table.ann.bank]).toEqual([0, 'Bob', 2000]);
  });

  test('a miss leaves nothing to flip', () => {
    const table = wheelRound(2);
    table.ann.spin('mystery');
    table.ann.call('Z');
    expect([table.turn, table.stage.phase.name]).toEqual(['Bob', 'choose']);
  });
});

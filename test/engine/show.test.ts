import { describe, expect, test } from 'vitest';
import { bonusRound, MINUTE, opener, passTo, SECOND, Table, wheelRound } from './table.ts';

const SEEDS = [...Array(30).keys()];

describe('the lobby', () => {
  test('the starter is in, and others join and leave', () => {
    const table = new Table('show');
    table.bob.join();
    table.cat.join();
    table.bob.leave();
    expect(table.seated).toEqual(['Ann', 'Cat']);
    expect(table.ann.join).toThrow('already-in');
    expect(table.ann.solve).toThrow('in-lobby');
  });

  test.each(['ann', 'mod'])('the starter or a moderator starts, even with one seat taken: %s', (who) => {
    const table = new Table('show');
    expect(table.bob.begin).toThrow('starter-only');
    table[who].begin();
    expect(table.bob.join).toThrow('already-begun');
  });

  test('computers can fill the six seats, and be removed', () => {
    const table = new Table('show');
    for (let added = 0; added < 5; added++) table.ann.addComputer('hard');
    expect(new Set(table.seated).size).toBe(6);
    expect(() => table.ann.addComputer()).toThrow('seats-full');
    table.ann.move({ type: 'remove-computers' });
    expect(table.seated).toEqual(['Ann']);
  });

  test('if more than six have joined, the seats are drawn by lot, and the starter keeps one', () => {
    const draws = SEEDS.map((seed) => {
      const table = new Table('show', { seed });
      table.ann.addComputer();
      for (const name of 'BCDEFGHI') table.person(name).join();
      table.ann.begin();
      return table.seated;
    });
    for (const seated of draws) expect([seated.length, seated[0]]).toEqual([6, 'Ann']);
    expect([...new Set(draws.flat())].sort()).toEqual(['Ann', ...'BCDEFGHI']);
  });

  test('after 3 minutes it starts by itself if two seats are taken, and otherwise closes', () => {
    const [pair, alone] = [new Table('show'), new Table('show')];
    pair.bob.join();
    for (const table of [pair, alone]) {
      table.wait(3 * MINUTE - 1);
      expect(table.stage.kind).toBe('lobby');
      table.wait(1);
    }
    expect([pair.stage.kind, alone.stage.ending]).toEqual(['pause', 'abandoned']);
  });

  test('solo keeps others out', () => {
    expect(new Table('show', { solo: true }).bob.join).toThrow('solo');
  });
});

describe('the running order', () => {
  /** The acts of a game in which Ann, alone, solves everything. */
  function actsOf(mode, options) {
    const table = new Table(mode, options);
    const acts = [];
    table.ann.begin();
    for (table.wait(table.timeLeft); table.stage.kind !== 'over'; table.wait(table.timeLeft)) {
      acts.push(table.view.act.kind);
      if (table.stage.kind === 'bonus') table.ann.pick('CDMO');
      table.ann.solve();
    }
    expect(table.winners).toEqual(['Ann']);
    return acts;
  }

  test('a show is a toss-up, three wheel rounds and the bonus round', () => {
    expect(actsOf('show')).toEqual(['opener', 'wheel', 'wheel', 'wheel', 'bonus']);
  });

  test.each([1, 5])('`rounds` sets the number of wheel rounds: %i', (rounds) => {
    expect(actsOf('show', { rounds })).toEqual(['opener', ...Array(rounds).fill('wheel'), 'bonus']);
  });

  test('quick is the lobby and one wheel round', () => {
    expect(actsOf('quick')).toEqual(['wheel']);
  });

  test('the opening toss-up is for those seated, pays $1,000, and its winner begins', () => {
    const table = opener();
    expect(table.dan.buzz).toThrow('not-seated');
    table.cat.solve();
    table.waitFor('wheel');
    expect([table.cat.bank, table.turn]).toEqual([1000, 'Cat']);
  });

  test('if nobody solves it, a draw settles who begins', () => {
    const beginners = SEEDS.map((seed) => {
      const table = opener({ seed });
      table.waitFor('wheel');
      expect(table.eventsOf('drawn')).toEqual([{ type: 'drawn', seat: table.stage.seat }]);
      return table.turn;
    });
    expect(new Set(beginners).size).toBe(3);
  });

  test('each round is begun by the next player', () => {
    expect(
      wheelRound(4)
        .eventsOf('begins')
        .map((event) => event.seat),
    ).toEqual([0, 1, 2, 0]);
  });

  test('a solved puzzle stays up to be read, and takes no moves', () => {
    const table = wheelRound();
    table.ann.solve();
    table.wait(3 * SECOND);
    expect(table.board).toBe(table.puzzle.phrase);
    expect(table.ann.solve).toThrow('too-late');
  });

  /** Ann and Bob have $1,000 each. */
  function tiebreak(seed) {
    const table = wheelRound(1, { rounds: 1, seed });
    passTo(table, table.bob);
    table.bob.solve();
    table.waitFor('race');
    return table;
  }

  test('a toss-up between the leaders breaks a tie', () => {
    const table = tiebreak();
    expect(table.cat.buzz).toThrow('not-in-race');
    table.bob.solve();
    table.waitFor('bonus');
    expect(table.turn).toBe('Bob');
  });

  test('if nobody solves the tiebreak, a draw between the leaders settles it', () => {
    const finalists = SEEDS.map((seed) => {
      const table = tiebreak(seed);
      table.game = { ...table.game, random: opener({ seed }).game.random };
      table.waitFor('bonus');
      expect(table.eventsOf('drawn')).toEqual([{ type: 'drawn', seat: table.stage.seat }]);
      return table.turn;
    });
    expect([...new Set(finalists)].sort()).toEqual(['Ann', 'Bob']);
  });
});

describe('the bonus round', () => {
  test('it is the leader’s alone, and R S T L N E are given', () => {
    const table = bonusRound();
    expect(table.board).toBe('_ETTER L_TE T__N NE_ER');
    expect(() => table.bob.pick('B')).toThrow('not-your-turn');
  });

  test('three consonants and a vowel of their own turn together', () => {
    const table = bonusRound();
    table.ann.pick('BHZ');
    expect(table.board).toBe('_ETTER L_TE T__N NE_ER');
    expect(table.ann.solve).toThrow('pick-first');
    table.ann.call('A');
    expect(table.board).toBe('BETTER LATE THAN NE_ER');
  });

  test.each([
    ['BCDF', 'too-many-picks'],
    ['AO', 'too-many-picks'],
    ['BB', 'used-letter'],
    ['R', 'used-letter'],
    ['7', 'not-a-letter'],
    ['', 'not-a-letter'],
  ])('the picks “%s” are refused', (letters, refusal) => {
    expect(() => bonusRound().ann.pick(letters)).toThrow(refusal);
  });

  test('picks not made in time are made for the player', () => {
    const table = bonusRound();
    table.ann.pick('MB');
    table.wait(45 * SECOND);
    expect(table.stage.picks.toSorted().join('')).toMatch(/^ABC?D?M$/);
    expect([table.stage.picks.length, table.timeLeft]).toEqual([4, 60 * SECOND]);
  });

  test('then come 60 s and any number of answers, for the sealed prize', () => {
    const table = bonusRound();
    const { prize } = table.game.stage;
    table.ann.pick('CDMO');
    for (let second = 0; second < 59; second++) {
      table.ann.openSolve();
      table.ann.answer(`guess ${second}`);
      table.wait(SECOND);
    }
    expect(table.timeLeft).toBe(SECOND);
    table.ann.solve();
    expect(table.ann.bank).toBe(2000 + prize);
  });

  test('a modal takes three answers', () => {
    const table = bonusRound();
    table.ann.pick('CDMO');
    table.ann.answer('one', 'two', 'three', table.puzzle.phrase);
    expect(table.stage.kind).toBe('bonus');
    table.ann.answer('one', 'two', table.puzzle.phrase);
    expect(table.stage.kind).toBe('pause');
  });

  test('picks that turn the last tile win the prize', () => {
    const table = bonusRound();
    const { prize } = table.game.stage;
    table.ann.pick('BHVA');
    expect(table.ann.bank).toBe(2000 + prize);
  });

  test('when time runs out the prize is unsealed and lost, and the leader still wins the show', () => {
    const table = bonusRound();
    const { prize } = table.game.stage;
    table.ann.pick('CDMO');
    table.wait(60 * SECOND);
    expect(table.eventsOf('prize-missed')).toMatchObject([{ money: prize }]);
    table.waitFor('over');
    expect([table.winners, table.ann.bank]).toEqual([['Ann'], 2000]);
  });
});

import { describe, expect, test } from 'vitest';
import { scorecardsOf } from '../../src/engine/scorecards.ts';
import { bonusRound, MINUTE, opener, passTo, SECOND, Table, tossUp, wheelRound } from './table.ts';

const TURN = 45 * SECOND;

function soloRound() {
  const table = new Table('quick');
  table.ann.begin();
  table.waitFor('wheel');
  return table;
}

describe('leaving', () => {
  test('a player who leaves on their turn passes it, and is skipped from then on', () => {
    const table = wheelRound();
    table.ann.spin();
    table.ann.leave();
    table.bob.spin('lose-turn');
    table.cat.spin('lose-turn');
    expect(table.turn).toBe('Bob');
    expect(() => table.ann.guess('T')).toThrow('not-seated');
  });

  test('leaving out of turn disturbs nobody', () => {
    const table = wheelRound();
    table.ann.spin();
    table.wait(5 * SECOND);
    table.bob.leave();
    expect([table.turn, table.stage.phase.name, table.timeLeft]).toEqual(['Ann', 'call', 40 * SECOND]);
  });

  test('when the starter leaves, the next person takes over', () => {
    const table = new Table('show');
    table.ann.addComputer();
    table.bob.join();
    table.ann.leave();
    expect(table.ann.begin).toThrow('starter-only');
    table.bob.begin();
  });

  test('two timeouts in a row unseat a player, and a move between them saves the seat', () => {
    const table = wheelRound();
    table.wait(2 * TURN);
    table.cat.spin('lose-turn');
    table.ann.spin('lose-turn');
    table.wait(TURN);
    expect(table.seated).toEqual(['Ann', 'Cat']);
    table.cat.spin('lose-turn');
    table.wait(TURN);
    expect(table.seated).toEqual(['Ann', 'Cat']);
  });

  test('only a moderator can unseat a player', () => {
    const table = wheelRound();
    expect(() => table.ann.unseat(table.bob)).toThrow('moderator-only');
    expect(() => table.mod.unseat(table.dan)).toThrow('they-are-not-seated');
    table.mod.unseat(table.ann);
    expect([table.seated, table.turn]).toEqual([['Bob', 'Cat'], 'Bob']);
  });

  test('a leader who has left does not play the bonus round', () => {
    const table = wheelRound(1, { rounds: 1 });
    table.ann.solve();
    table.ann.leave();
    table.cat.leave();
    table.waitFor('bonus');
    expect(table.turn).toBe('Bob');
  });

  test.each([
    ['leaves', (table) => table.ann.leave()],
    ['is unseated', (table) => table.mod.unseat(table.ann)],
    ['falls silent', (table) => table.wait(2 * TURN)],
    ['is forgotten', (table) => table.ann.forget()],
  ])('the game ends when its last player %s', (_, go) => {
    const table = soloRound();
    go(table);
    expect(table.stage.ending).toBe('abandoned');
  });

  test('computers do not play on with no person left', () => {
    const table = new Table('show');
    table.ann.addComputer();
    table.ann.begin();
    table.waitFor('race');
    table.ann.leave();
    expect(table.stage.ending).toBe('abandoned');
  });

  test.each([
    ['a show', opener],
    ['a bonus round', bonusRound],
    ['toss-ups', tossUp],
    ['a challenge', () => new Table('challenge')],
  ])('when everyone walks away, the game ends by itself: %s', (_, start) => {
    const table = start();
    table.wait(10 * MINUTE);
    expect(table.stage.kind).toBe('over');
  });
});

describe('stopping', () => {
  test('a bystander or another player cannot stop a game', () => {
    const { bob, dan } = wheelRound();
    for (const person of [bob, dan]) expect(person.stop).toThrow('cannot-stop');
  });

  test('the starter can, unless others are seated in a show', () => {
    const [show, classic] = [wheelRound(), new Table('classic')];
    expect(show.ann.stop).toThrow('others-seated');
    show.bob.leave();
    show.cat.leave();
    classic.bob.call('T');
    for (const table of [show, classic]) {
      table.ann.stop();
      expect(table.stage.ending).toBe('stopped');
    }
  });

  test('a moderator always can', () => {
    const table = wheelRound();
    table.mod.stop();
    expect(table.stage).toMatchObject({ ending: 'stopped', winners: [] });
  });

  test('a show stopped after its bonus round was finished all the same', () => {
    const table = bonusRound();
    table.ann.pick('BHVA');
    table.mod.stop();
    expect([table.stage.ending, table.winners]).toEqual(['finished', ['Ann']]);
  });
});

describe('a late click', () => {
  test('a control from an earlier turn or round is refused', () => {
    const table = wheelRound();
    const { turn } = table.view;
    const lateAnswer = () => table.ann.move({ type: 'solve', answer: table.puzzle.phrase }, turn);
    passTo(table, table.cat);
    passTo(table, table.ann);
    expect(lateAnswer).toThrow('too-late');
    table.ann.solve();
    table.waitFor('wheel');
    expect(lateAnswer).toThrow('too-late');
  });

  test('a finished game takes no move', () => {
    const table = new Table('classic');
    table.ann.solve();
    for (const move of [table.bob.solve, table.mod.stop]) expect(move).toThrow('over');
  });

  test.each(['timeout', 'nudge', 'deal'])('a %s that is not due is refused', (type) => {
    const table = wheelRound();
    expect(() => table.act({ type, puzzle: table.puzzle })).toThrow('not-due');
  });
});

describe('forgetting a member', () => {
  test('their id, name and answers go, and the others play on', () => {
    const table = wheelRound();
    table.ann.answer('my own words');
    table.ann.forget();
    expect(JSON.stringify(table.game)).not.toMatch(/Ann|my own words/);
    expect([table.seated, table.turn]).toEqual([['Bob', 'Cat'], 'Bob']);
  });

  test('it works on a finished game', () => {
    const table = new Table('classic');
    table.bob.solve();
    table.bob.forget();
    expect(JSON.stringify(table.game)).not.toContain('Bob');
  });

  test('a forgotten host’s game stops, so that they cannot play their own phrase', () => {
    const table = new Table('classic', { hosted: true });
    table.ann.forget();
    expect(table.stage.ending).toBe('stopped');
  });
});

describe('after an outage', () => {
  const solving = () => {
    const table = bonusRound();
    table.ann.pick('CDMO');
    return table;
  };
  const buzzed = () => {
    const table = tossUp();
    table.bob.buzz();
    return table;
  };

  test.each([
    ['a lobby', () => new Table('show'), 3 * MINUTE],
    ['classic', () => new Table('classic'), 10 * MINUTE],
    ['a turn', wheelRound, TURN],
    ['the floor', buzzed, 20 * SECOND],
    ['the bonus picks', bonusRound, TURN],
    ['the bonus answer', solving, 60 * SECOND],
  ])('players get a fresh deadline, and their controls still work: %s', (_, start, time) => {
    const table = start();
    const before = table.view;
    table.now += 60 * MINUTE;
    table.act({ type: 'resume' });
    expect(table.view).toEqual({ ...before, clockSetAt: table.now, deadline: table.now + time });
  });

  test('a ping that was still to come comes 15 s later', () => {
    const table = wheelRound();
    table.now += 60 * MINUTE;
    table.act({ type: 'resume' });
    table.wait(15 * SECOND - 1);
    expect(table.eventsOf('nudged')).toHaveLength(0);
    table.wait(1);
    expect(table.eventsOf('nudged')).toHaveLength(1);
  });
});

describe('results', () => {
  function finished(options, others = ['bob']) {
    const table = new Table('quick', options);
    for (const other of others) table[other].join();
    table.ann.addComputer();
    table.ann.begin();
    table.waitFor('wheel');
    if (table.view.players[table.stage.seat].level) table.wait(TURN);
    passTo(table, table.ann);
    table.ann.solve();
    table.waitFor('over');
    return table;
  }

  test('a game of two people on the bank is ranked, and computers have no results', () => {
    expect(scorecardsOf(finished().game)).toEqual([
      { id: 'id-Ann', name: 'Ann', won: true, solves: 1, winnings: 1000, ranked: true },
      { id: 'id-Bob', name: 'Bob', won: false, solves: 0, winnings: 0, ranked: true },
    ]);
  });

  test('a game against computers alone, on a pack or on a hosted phrase is not ranked', () => {
    const hosted = new Table('classic', { hosted: true });
    hosted.bob.call('T');
    hosted.cat.solve();
    expect(scorecardsOf(finished({}, []).game)).toMatchObject([{ name: 'Ann', ranked: false }]);
    expect(scorecardsOf(finished({ pack: 'ours' }).game)).toMatchObject([{ ranked: false }, { ranked: false }]);
    expect(scorecardsOf(hosted.game)).toMatchObject([
      { name: 'Bob', won: true, ranked: false },
      { name: 'Cat', won: true, ranked: false },
    ]);
  });

  test('sitting down and leaving again is not playing', () => {
    const table = new Table('quick');
    table.bob.join();
    table.ann.begin();
    table.bob.leave();
    table.waitFor('wheel');
    table.ann.solve();
    table.waitFor('over');
    expect(scorecardsOf(table.game)).toMatchObject([{ name: 'Ann', ranked: false }]);
  });

  test('a forgotten member has no result', () => {
    const table = finished();
    table.bob.forget();
    expect(scorecardsOf(table.game).map((result) => result.name)).toEqual(['Ann']);
  });

  test('running, stopped and abandoned games add no statistics', () => {
    const [running, stopped, abandoned] = [wheelRound(2), wheelRound(2), wheelRound(2)];
    stopped.mod.stop();
    abandoned.waitFor('over');
    expect([running, stopped, abandoned].flatMap((table) => scorecardsOf(table.game))).toEqual([]);
  });
});

import assert from 'node:assert/strict';
import { HOST_DEEDS } from '../../src/engine/actions.ts';
import { due } from '../../src/engine/deadlines.ts';
import { newGame, play } from '../../src/engine/game.ts';
import { drawLot, roll, seedRandom } from '../../src/engine/random.ts';
import { rulesOf } from '../../src/engine/rules.ts';
import { factsOf } from '../../src/languages/folders.ts';
import { loadBank } from '../../src/puzzles/bank.ts';

const MOST_STEPS = 50_000;
const MODERATOR = { id: '1', name: 'Moderator', moderator: true };
/** In every wrong answer, so that one is easy to find in a message. */
export const WRONG_MARK = 'xyzzy';

/**
 * Plays a seeded party, or with `night` a hosted one, to its end, and shows `watch` every step, refused or not.
 * An error, its own or the watcher's, names the seed.
 */
export function simulateParty(seed, watch, options = {}) {
  const party = new Party(seed, watch, options);
  try {
    party.run();
    return party.game;
  } catch (error) {
    throw new Error(`Seed ${seed}, step ${party.steps}: ${error.message}`, { cause: error });
  }
}

class Party {
  steps = 0;
  now = 1_700_000_000_000;

  constructor(seed, watch, options) {
    const { night = false, language = 'en', nameOf = (n) => `Player ${n}`, mischief = 0.1 } = options;
    Object.assign(this, { watch, mischief, luck: seedRandom([seed, 3]) });
    this.puzzles = options.puzzles ?? loadBank(language);
    const person = (_, n) => ({ id: String(10n ** 18n + BigInt(n)), name: nameOf(n), moderator: false });
    this.people = Array.from({ length: options.crowd ?? 1 + roll(this.luck, 12) }, person);
    /** How likely each of them is to answer in a given step. Some parties are so dull that they die out. */
    this.keenness = options.keenness ?? this.anyOf([0.01, 0.1, 0.3, 0.8]);
    const rounds = options.rounds ?? 1 + roll(this.luck, 4);
    const mode = !night && this.chance(0.2) ? 'clues' : 'party';
    this.game = newGame({
      id: String(10n ** 19n + BigInt(seed)),
      at: this.now,
      seed: [seed, 4],
      starter: night || this.chance(0.8) ? this.people[0] : null,
      rules: rulesOf(mode, { rounds, language, alphabet: factsOf(language).alphabet }),
      hosted: night,
      night: night ? Array.from({ length: rounds }, () => this.anyPuzzle()) : undefined,
    });
  }

  run() {
    while (this.game.stage.kind !== 'over') {
      assert(this.steps < MOST_STEPS, 'the party does not end');
      if (this.game.night?.heldUntil && this.chance(1 - this.mischief)) this.host('start');
      for (const person of this.people) {
        if (this.game.stage.kind === 'party' && this.chance(this.keenness)) this.answer(person);
        if (this.chance(this.mischief / 2)) this.misbehave(person);
      }
      this.waitForDeadline();
    }
  }

  answer(person) {
    const phrase = this.game.stage.board?.puzzle.phrase;
    const answer = phrase && this.chance(0.5) ? phrase : `${WRONG_MARK} ${roll(this.luck, 6)}`;
    this.click(person, { type: 'solve', answer }, this.game.turn - Number(this.chance(this.mischief / 2)));
  }

  host(does) {
    const { id, name } = this.game.players[this.game.starter];
    this.click({ id, name, moderator: false }, { type: 'host', does });
  }

  misbehave(person) {
    const lot = roll(this.luck, 100);
    if (lot < 4) this.act({ type: 'forget', id: person.id });
    else if (lot < 6) this.click(this.anyOf([person, MODERATOR]), { type: 'stop' });
    else if (lot < 20) this.act({ type: this.anyOf(['resume', 'timeout', 'nudge']) });
    else if (lot < 26) this.click({ ...person, moderator: this.chance(0.5) }, { type: 'host', does: 'take-over' });
    else if (lot < 30) this.click(person, { type: 'host', does: this.anyOf(HOST_DEEDS) });
    else if (lot < 55 && this.game.night) this.host(this.anyOf(['pause', 'pause', 'next', 'look', 'start']));
    else if (lot < 70) this.answer(person);
    else
      this.click(person, {
        type: this.anyOf(['spin', 'buzz', 'open-solve', 'join', 'leave', 'next', 'hint', 'make-party']),
      });
  }

  anyPuzzle() {
    const puzzle = this.anyOf(this.puzzles);
    return this.chance(0.5) ? { hint: `Hint ${roll(this.luck, 1e9)}`, ...puzzle } : puzzle;
  }

  waitForDeadline() {
    const next = due(this.game);
    if (!next) return;
    this.now = next.at;
    assert(this.act({ type: next.type, puzzle: this.anyPuzzle() }), `the ${next.type} that was due is refused`);
  }

  click(by, move, turn = this.game.turn) {
    this.now = Math.min(this.now + roll(this.luck, 1000), due(this.game)?.at ?? Infinity);
    this.act({ type: 'move', by, move, turn });
    if (this.chance(this.mischief)) this.act({ type: 'move', by, move, turn });
  }

  act(untimed) {
    const action = { ...untimed, at: this.now };
    const before = this.game;
    const result = play(before, action);
    this.steps++;
    this.watch({ before, action, result });
    if (result.ok) this.game = result.value.game;
    return result.ok;
  }

  chance(odds) {
    return roll(this.luck, 1000) < odds * 1000;
  }

  anyOf(items) {
    return drawLot(this.luck, items);
  }
}

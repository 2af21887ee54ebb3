import assert from 'node:assert/strict';
import { due } from '../../src/engine/deadlines.ts';
import { play } from '../../src/engine/game.ts';
import { drawLot, roll, seedRandom } from '../../src/engine/random.ts';

export const MODERATOR = { id: '1', name: 'Moderator', moderator: true };

export function peopleOf(count, nameOf = (n) => `Player ${n}`) {
  return Array.from({ length: count }, (_, n) => ({
    id: String(10n ** 18n + BigInt(n)),
    name: nameOf(n),
    moderator: false,
  }));
}

/** A seeded game with a clock. A subclass sets `game`, and has a `run` and an `anyPuzzle`. */
export class Simulation {
  steps = 0;
  now = 1_700_000_000_000;

  /** A click takes up to `slowestMs`, and is sent twice at the odds `twice`. */
  constructor(seed, watch, { slowestMs, twice }) {
    Object.assign(this, { seed, watch, slowestMs, twice, luck: seedRandom([seed, 1]) });
    this.setup = { id: String(10n ** 19n + BigInt(seed)), at: this.now, seed: [seed, 2] };
  }

  /** Shows `watch` every step, refused or not. An error, its own or the watcher's, names the seed. */
  playOut() {
    try {
      this.run();
      return this.game;
    } catch (error) {
      throw new Error(`Seed ${this.seed}, step ${this.steps}: ${error.message}`, { cause: error });
    }
  }

  waitForDeadline() {
    const { type, at } = due(this.game);
    this.now = at;
    assert(this.act({ type, puzzle: this.anyPuzzle() }), `the ${type} that was due is refused`);
  }

  click(by, move, turn = this.game.turn) {
    this.now = Math.min(this.now + roll(this.luck, this.slowestMs), due(this.game)?.at ?? Infinity);
    this.act({ type: 'move', by, move, turn });
    if (this.chance(this.twice)) this.act({ type: 'move', by, move, turn });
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

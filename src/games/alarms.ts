import type { Actor, Move } from '../engine/actions.ts';
import { type Due, due } from '../engine/deadlines.ts';
import { playerAt, seatedComputers } from '../engine/draft.ts';
import type { Game } from '../engine/state.ts';
import { view } from '../engine/view.ts';
import { decide, loadVocabulary, type Vocabulary } from '../opponents/index.ts';
import type { Clock } from './clock.ts';
import type { Table } from './tables.ts';
import type { Work } from './work.ts';

/** What happens to a game without anybody clicking. */
export type Alarm = Due | { type: 'resume'; at: number } | { type: 'computer'; at: number; by: Actor; move: Move };

/** One timer for each table: its deadline, or a computer player's move if that comes first. */
export class Alarms {
  readonly #clock: Clock;
  readonly #work: Work;
  readonly #ring: (table: Table, alarm: Alarm) => Promise<void>;
  readonly #timers = new Map<Table, () => void>();
  #vocabulary: Vocabulary | null = null;
  stopped = false;

  constructor(clock: Clock, work: Work, ring: (table: Table, alarm: Alarm) => Promise<void>) {
    this.#clock = clock;
    this.#work = work;
    this.#ring = ring;
  }

  /** Sets the timer for whatever comes next in the table's game. */
  plan(table: Table): void {
    const { game } = table.saved;
    const deadline = due(game);
    this.set(table, deadline);
    if (!deadline || seatedComputers(game).length === 0) return;

    const timer = this.#timers.get(table);
    const think = (vocabulary: Vocabulary): void => {
      this.#vocabulary = vocabulary;
      const move = this.#timers.get(table) === timer ? this.#computerMove(game, vocabulary) : null;
      if (move && move.at < deadline.at) this.set(table, move);
    };
    // Whatever goes wrong with a computer player, the deadline stands.
    this.#work.track(Promise.resolve(this.#vocabulary ?? loadVocabulary()).then(think));
  }

  set(table: Table, alarm: Alarm | null): void {
    this.#timers.get(table)?.();
    this.#timers.delete(table);
    if (!alarm || this.stopped) return;
    const cancel = this.#clock.after(alarm.at - this.#clock.now(), () => {
      this.#timers.delete(table);
      return this.#work.track(this.#ring(table, alarm));
    });
    this.#timers.set(table, cancel);
  }

  stop(): void {
    this.stopped = true;
    for (const table of this.#timers.keys()) this.set(table, null);
  }

  #computerMove(game: Game, vocabulary: Vocabulary): Alarm | null {
    const decision = decide(view(game), vocabulary);
    if (!decision) return null;
    const { id, name } = playerAt(game, decision.seat);
    const at = this.#clock.now() + decision.afterMs;
    return { type: 'computer', at, by: { id, name, moderator: false }, move: decision.move };
  }
}

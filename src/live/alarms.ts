import type { Actor, Move } from '../engine/actions.ts';
import { type Due, due } from '../engine/deadlines.ts';
import { playerAt, seatedComputers } from '../engine/seats.ts';
import type { Game } from '../engine/state.ts';
import { view } from '../engine/view.ts';
import { loadVocabulary } from '../languages/vocabulary/load.ts';
import type { Vocabulary } from '../languages/vocabulary/model.ts';
import { decide } from '../opponents/index.ts';
import type { Clock } from '../runtime/clock.ts';
import type { Tasks } from '../runtime/tasks.ts';
import type { LiveGame } from './game-map.ts';

/** What happens to a game without anybody clicking. */
export type Alarm =
  Due | { type: 'resume' | 'give-up'; at: number } | { type: 'computer'; at: number; by: Actor; move: Move };

/** One timer for each game: its deadline, or a computer player's move if that comes first. */
export class Alarms {
  readonly #clock: Clock;
  readonly #tasks: Tasks;
  readonly #ring: (live: LiveGame, alarm: Alarm) => Promise<void>;
  readonly #timers = new Map<LiveGame, { alarm: Alarm; cancel(): void }>();
  stopped = false;

  constructor(clock: Clock, tasks: Tasks, ring: (live: LiveGame, alarm: Alarm) => Promise<void>) {
    this.#clock = clock;
    this.#tasks = tasks;
    this.#ring = ring;
  }

  /** Sets the timer for whatever comes next in a game. */
  plan(live: LiveGame): void {
    const { game } = live.saved;
    const deadline = due(game);
    this.set(live, deadline);
    if (!deadline || seatedComputers(game).length === 0) return;

    const timer = this.#timers.get(live);
    const think = (vocabulary: Vocabulary): void => {
      const move = this.#timers.get(live) === timer ? this.#computerMove(game, vocabulary) : null;
      if (move && move.at < deadline.at) this.set(live, move);
    };
    // Whatever goes wrong with a computer player, the deadline stands.
    this.#tasks.track(loadVocabulary(game.rules).then(think));
  }

  /** Whether a game's own clock is running, and not a wait to resume it. */
  isRunning(live: LiveGame): boolean {
    const type = this.#timers.get(live)?.alarm.type;
    return type !== undefined && type !== 'resume' && type !== 'give-up';
  }

  set(live: LiveGame, alarm: Alarm | null, ringAt = alarm?.at ?? 0): void {
    this.#timers.get(live)?.cancel();
    this.#timers.delete(live);
    if (!alarm || this.stopped) return;
    const cancel = this.#clock.after(ringAt - this.#clock.now(), () => {
      this.#timers.delete(live);
      return this.#tasks.track(this.#ring(live, alarm));
    });
    this.#timers.set(live, { alarm, cancel });
  }

  stop(): void {
    this.stopped = true;
    for (const live of this.#timers.keys()) this.set(live, null);
  }

  #computerMove(game: Game, vocabulary: Vocabulary): Alarm | null {
    const decision = decide(view(game), vocabulary);
    if (!decision) return null;
    const { id, name } = playerAt(game, decision.seat);
    const at = this.#clock.now() + decision.afterMs;
    return { type: 'computer', at, by: { id, name, moderator: false }, move: decision.move };
  }
}

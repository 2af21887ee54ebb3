import { computerSeats, isTurning, sitterOf, TURNING_MS, view } from '../engine/index.ts';
import { loadVocabulary } from '../languages/vocabulary/load.ts';
import { type ClockEvent, type Duty, stepClock, wakeAt } from './game-clock.ts';
import type { LiveGame, LiveParts } from './game-map.ts';

interface TimekeeperParts extends LiveParts {
  /** Whether a game's players can reach the bot, and the bot its database. */
  isReachable(live: LiveGame): Promise<boolean>;
  perform(live: LiveGame, duty: Duty): Promise<void>;
}

/** Writes each game's clock, and keeps one timer for it. All that it decides is decided by `stepClock`. */
export class Timekeeper {
  readonly #parts: TimekeeperParts;
  readonly #timers = new Map<LiveGame, { at: number; cancel(): void }>();

  constructor(parts: TimekeeperParts) {
    this.#parts = parts;
  }

  /** Settles once whatever the event calls for has been done. */
  async tell(live: LiveGame, event: ClockEvent): Promise<void> {
    const before = live.clock;
    const [clock, duty] = stepClock(before, event, this.#parts.clock.now());
    live.clock = clock;
    this.#setTimer(live, wakeAt(clock));
    if (event.type === 'changed' && clock.alarm !== before.alarm) this.#planComputers(live);
    if (duty) await this.#parts.perform(live, duty);
  }

  #setTimer(live: LiveGame, at: number | null): void {
    const { clock, tasks, isReachable } = this.#parts;
    const timer = this.#timers.get(live);
    if (timer?.at === at) return;
    timer?.cancel();
    this.#timers.delete(live);
    if (at === null) return;
    const cancel = tasks.after(at - clock.now(), async () =>
      this.tell(live, (await isReachable(live)) ? { type: 'rang', setFor: at } : { type: 'cut-off' }),
    );
    this.#timers.set(live, { at, cancel });
  }

  /** Puts a computer's move in place of the deadline, if it comes first. Whatever goes wrong here, the deadline stands. */
  #planComputers(live: LiveGame): void {
    const { clock, tasks } = this.#parts;
    const [{ game }, { alarm }] = [live.saved, live.clock];
    if (!alarm || game.cast.kind !== 'seated' || computerSeats(game).length === 0) return;
    const planned = loadVocabulary(game.rules).then(async (vocabulary) => {
      const { decide } = await import('../opponents/index.ts');
      const decision = live.clock.alarm === alarm && decide(view(game), vocabulary);
      if (!decision) return;
      // It thinks while the wheel turns, but leaves people as long again to read the result.
      const earliest = isTurning(game, clock.now()) ? game.clockSetAt + TURNING_MS : 0;
      const at = Math.max(clock.now() + decision.afterMs, earliest);
      if (at >= alarm.at) return;
      const { id, name } = sitterOf(game, decision.seat);
      const by = { id, name, moderator: false };
      return this.tell(live, { type: 'planned', alarm: { type: 'computer', at, by, move: decision.move } });
    });
    tasks.track(planned);
  }
}

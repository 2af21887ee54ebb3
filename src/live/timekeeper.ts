import { due } from '../engine/deadlines.ts';
import type { Game } from '../engine/state.ts';
import type { Clock } from '../runtime/clock.ts';
import type { Tasks } from '../runtime/tasks.ts';
import type { Db } from '../store/schema.ts';
import { type Alarm, Alarms } from './alarms.ts';
import { DatabaseProbe } from './database-probe.ts';
import type { Change, LiveGame } from './game-map.ts';

/** The outside world, as far as timed changes need it. */
export interface Audience {
  /** Whether a server's players can reach the bot. After a no, it must `resume` their games once they can. */
  reaches(serverId: string): Promise<boolean>;
  /** Shows a change that no interaction is waiting for, and then says `seen` or `hold`. */
  show(change: Change): Promise<void>;
}

export interface TimekeeperParts {
  db: Db;
  clock: Clock;
  tasks: Tasks;
  audience: Audience;
  /** Makes the change that an alarm calls for, unless the game has left the moment that it was set in. */
  act(live: LiveGame, alarm: Alarm, moment: string): Promise<Change | null>;
  databaseBack(): void;
}

/** How one game's clock stands. */
interface Watch {
  moment: string;
  since: number;
  /** An alarm, and not a person, brought this moment about. */
  timed: boolean;
  seen: boolean;
  /** An alarm that rang before it was seen. */
  waiting: Alarm | null;
  deadline: number;
  /** How late a board with that deadline came, which its players are repaid. */
  lateMs: number;
  /** When a timed change last brought a picture. */
  picturedAt: number;
  heldMs: number;
}

/** Each resumed board costs an edit, and Discord allows a bot 50 requests a second. */
const RESUME_GAP_MS = 40;
/** Ordinary latency, which nobody needs to be repaid. */
const SLACK_MS = 1000;
/** Discord's apps blur a message for a second or two while they scan its new picture. */
const PICTURE_GAP_MS = 4000;
const RETRY_MS = { least: 1000, most: 60_000 };
/** How long a board is tried for. Then a game is stopped, to free its channel, and an ending is let go. */
const PATIENCE_MS = { game: 30 * 60_000, ending: 8 * 60_000 };

/** Stays the same through a change that brings no news and moves no clock, such as one more answer in a crowd. */
export function momentOf(game: Game): string {
  const next = due(game);
  return [game.turn, game.beat, next?.type, next?.at].join();
}

/**
 * Keeps one rule: a clock runs only while its players can see the board and reach the bot. A game that fails it is
 * interrupted, and takes up again with a fresh deadline.
 */
export class Timekeeper {
  readonly #parts: TimekeeperParts;
  readonly #alarms: Alarms;
  readonly #database: DatabaseProbe;
  readonly #watches = new WeakMap<LiveGame, Watch>();
  readonly #ringing = new WeakSet<LiveGame>();

  constructor(parts: TimekeeperParts) {
    this.#parts = parts;
    this.#alarms = new Alarms(parts.clock, parts.tasks, (live, alarm) => this.#ring(live, alarm));
    this.#database = new DatabaseProbe(parts, parts.databaseBack);
  }

  get stopped(): boolean {
    return this.#alarms.stopped;
  }

  /** Follows a game's every change. */
  plan(live: LiveGame): void {
    const watch = this.#watch(live);
    const moment = momentOf(live.saved.game);
    if (moment !== watch.moment) {
      const [since, { deadline, clockSetAt }] = [this.#parts.clock.now(), live.saved.game];
      Object.assign(watch, { moment, since, timed: this.#ringing.has(live), seen: false, waiting: null });
      // A new clock has been running since before the save, which can be slow.
      if (deadline !== watch.deadline) Object.assign(watch, { deadline, since: clockSetAt, lateMs: 0 });
    } else if (this.#alarms.isRunning(live)) return;
    this.#alarms.plan(live);
  }

  /** An alarm was refused, as a computer's move can be. An interrupted game has its alarm set for resuming. */
  fallBack(live: LiveGame): void {
    if (!live.interrupted) this.#alarms.set(live, due(live.saved.game));
  }

  /** An ending that is still to be shown is tried on, though the next game has its channel. */
  drop(live: LiveGame): void {
    if (live.saved.game.stage.kind !== 'over') this.#alarms.set(live, null);
  }

  /** The board shows this state of the game. `picturedAt` is when its picture set out, if that is new. */
  seen(live: LiveGame, game: Game, picturedAt: number | null): void {
    const watch = this.#watch(live);
    const now = this.#parts.clock.now();
    watch.heldMs = 0;
    if (live.interrupted) this.#alarms.set(live, game.stage.kind === 'over' ? null : { type: 'resume', at: now });
    if (watch.seen || momentOf(game) !== watch.moment) return;
    watch.seen = true;
    if (now - watch.since > SLACK_MS) watch.lateMs = Math.max(watch.lateMs, now - watch.since);
    if (watch.timed && picturedAt !== null) watch.picturedAt = picturedAt;
    if (watch.waiting && !live.interrupted) this.#alarms.set(live, watch.waiting);
  }

  /** Stops a game's clock, and tries it again later. False for an ending that has been tried for long enough. */
  hold(live: LiveGame): boolean {
    const { heldMs } = this.#watch(live);
    if (live.saved.game.stage.kind === 'over' && heldMs >= PATIENCE_MS.ending) return false;
    live.interrupted = true;
    const type = heldMs < PATIENCE_MS.game ? 'resume' : 'give-up';
    this.#alarms.set(live, { type, at: this.#parts.clock.now() + retryMs(heldMs) });
    return true;
  }

  /** A write failed. If the database is the cause, one probe waits for it on behalf of every game. */
  holdForDatabase(live: LiveGame): void {
    this.hold(live);
    this.#database.doubt();
  }

  /** Gives fresh deadlines, the most pressing first. */
  resume(games: readonly LiveGame[]): void {
    const now = this.#parts.clock.now();
    for (const [index, live] of games.toSorted((a, b) => a.saved.game.deadline - b.saved.game.deadline).entries()) {
      live.interrupted = true;
      this.#alarms.set(live, { type: 'resume', at: now + index * RESUME_GAP_MS });
    }
  }

  stop(): void {
    this.#alarms.stop();
    this.#database.stop();
  }

  async #ring(live: LiveGame, alarm: Alarm): Promise<void> {
    const { audience, clock } = this.#parts;
    const watch = this.#watch(live);
    const { moment } = watch;
    if (!(await audience.reaches(live.saved.place.serverId)) || !(await this.#database.isUp())) {
      live.interrupted = true;
      return;
    }
    if (alarm.type === 'resume' || alarm.type === 'give-up') {
      watch.heldMs += retryMs(watch.heldMs);
      return this.#act(live, alarm, moment);
    }
    // Either has set an alarm of its own.
    if (live.interrupted || watch.moment !== moment) return;

    const now = clock.now();
    // The system's clock has stepped back, so the deadline is no longer the one that was meant.
    if (now < alarm.at - SLACK_MS) return this.#act(live, { type: 'resume', at: now }, moment);
    if (!watch.seen) {
      watch.waiting = alarm;
      return audience.show({ live, events: [] });
    }
    // A buzz changes no picture, and whoever has just moved is waiting for what follows.
    const isPaced =
      watch.timed && watch.picturedAt <= now && !(alarm.type === 'computer' && alarm.move.type === 'buzz');
    const fair = Math.max(alarm.at + watch.lateMs, isPaced ? watch.picturedAt + PICTURE_GAP_MS : 0);
    return now < fair ? this.#alarms.set(live, alarm, fair) : this.#act(live, alarm, moment);
  }

  async #act(live: LiveGame, alarm: Alarm, moment: string): Promise<void> {
    this.#ringing.add(live);
    const change = await this.#parts.act(live, alarm, moment).finally(() => this.#ringing.delete(live));
    if (change) await this.#parts.audience.show(change);
  }

  #watch(live: LiveGame): Watch {
    const watch = this.#watches.get(live) ?? {
      moment: momentOf(live.saved.game),
      since: this.#parts.clock.now(),
      timed: false,
      seen: false,
      waiting: null,
      deadline: live.saved.game.deadline,
      lateMs: 0,
      picturedAt: -Infinity,
      heldMs: 0,
    };
    this.#watches.set(live, watch);
    return watch;
  }
}

function retryMs(heldMs: number): number {
  return Math.min(Math.max(Math.round(heldMs / 4), RETRY_MS.least), RETRY_MS.most);
}

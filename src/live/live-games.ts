import type { Action, Actor, Move, Refusal } from '../engine/actions.ts';
import { due } from '../engine/deadlines.ts';
import { newGame, type Setup } from '../engine/game.ts';
import { openingAct } from '../engine/modes.ts';
import { type Result, refuse } from '../engine/result.ts';
import type { Dealer } from '../puzzles/dealer.ts';
import { Queues } from '../runtime/queues.ts';
import type { Tasks } from '../runtime/tasks.ts';
import { channelsWith, isSameRevision, saveBoardMessage, slotOf } from '../store/games.ts';
import type { Shards } from '../store/shards.ts';
import { type Alarm, Alarms } from './alarms.ts';
import { type Change, GameMap, type GameMapParts, type LiveGame, type Overtaken, type Trigger } from './game-map.ts';

export interface LiveParts extends GameMapParts {
  dealer: Dealer;
  tasks: Tasks;
  newSeed(): number[];
}

/** The outside world, as far as timed changes need it. */
export interface Audience {
  /** Whether a server's players can reach the bot. While they cannot, their time does not run out. */
  isOnline(serverId: string): boolean;
  /** Shows a change that no interaction is waiting for. */
  show(change: Change): Promise<void>;
}

/** The game and turn that a control was drawn for. */
export interface DrawnFor {
  gameId: string;
  turn: number;
}

export type Repeat = { code: 'repeat' };
export type StartRefusal = { code: 'running'; live: LiveGame } | Repeat | Overtaken;
export type MoveRefusal = Refusal | { code: 'no-game' | 'forgotten' } | Repeat | Overtaken;
export type GameSetup = Omit<Setup, 'id' | 'at' | 'seed'> & { id?: string };

/** Each resumed board costs an edit, and Discord allows a bot 50 requests a second. */
const RESUME_GAP_MS = 40;
const RETRY_MS = 5000;

/** Every game in play. A slot's changes happen one at a time, and each is saved before anyone hears of it. */
export class LiveGames {
  readonly #parts: LiveParts;
  readonly #audience: Audience;
  readonly #games: GameMap;
  readonly #alarms: Alarms;
  readonly #queues = new Queues();
  readonly #listeners = new Set<(live: LiveGame) => void>();

  constructor(parts: LiveParts, audience: Audience) {
    this.#parts = parts;
    this.#audience = audience;
    this.#alarms = new Alarms(parts.clock, parts.tasks, (live, alarm) => this.#ring(live, alarm));
    this.#games = new GameMap(parts, (live) => {
      if (this.#games.holds(live)) this.#alarms.plan(live);
      else this.#alarms.set(live, null);
      for (const listener of this.#listeners) listener(live);
    });
  }

  get size(): number {
    return this.#games.size;
  }

  get stopped(): boolean {
    return this.#alarms.stopped;
  }

  inServer(serverId: string): LiveGame[] {
    return this.#games.where((id) => id === serverId);
  }

  get(channelId: string): LiveGame | undefined {
    return this.#games.get(channelId);
  }

  /** Tells of each public game that is saved, or removed. The returned function stops the telling. */
  onChange(listener: (live: LiveGame) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The games stand still until `resume`. */
  restore(shards: Shards): Promise<void> {
    return this.#games.restore(shards);
  }

  /** Gives fresh deadlines, the most pressing first: to interrupted games, or after a real outage to all. */
  resume(serves: (serverId: string) => boolean, outage: boolean): void {
    const games = this.#games.where(serves).filter((live) => outage || live.interrupted);
    const now = this.#parts.clock.now();
    games.sort((a, b) => a.saved.game.deadline - b.saved.game.deadline);
    for (const [index, live] of games.entries()) {
      live.interrupted = true;
      this.#alarms.set(live, { type: 'resume', at: now + index * RESUME_GAP_MS });
    }
  }

  /** A private game takes the place of its owner's last, finished or not. */
  start(trigger: Trigger, { id = trigger.id, ...setup }: GameSetup): Promise<Result<Change, StartRefusal>> {
    const { clock, dealer, newSeed } = this.#parts;
    return this.#inTurn<StartRefusal>(slotOf(trigger), async (live) => {
      if (live?.saved.game.id === id) return refuse({ code: 'repeat' });
      if (live && !trigger.owner && live.saved.game.stage.kind !== 'over') return refuse({ code: 'running', live });
      const act = openingAct(setup);
      const puzzle = setup.puzzle ?? (act && (await dealer.deal(trigger.place.serverId, setup.rules, act)));
      return this.#games.open(trigger, newGame({ ...setup, id, at: clock.now(), seed: newSeed(), puzzle }), live);
    });
  }

  move(trigger: Trigger, by: Actor, move: Move, drawnFor?: DrawnFor): Promise<Result<Change, MoveRefusal>> {
    return this.#inTurn<MoveRefusal>(slotOf(trigger), async (live) => {
      if (live?.saved.handled.includes(trigger.id)) return refuse({ code: 'repeat' });
      if (drawnFor && drawnFor.gameId !== live?.saved.game.id) return refuse({ code: 'over' });
      if (!live) return refuse({ code: 'no-game' });
      if (move.type !== 'stop' && live.forgotten?.includes(by.id)) return refuse({ code: 'forgotten' });
      const action: Action = { type: 'move', at: this.#parts.clock.now(), by, move, turn: drawnFor?.turn };
      return this.#games.apply(live, action, trigger).catch((error) => this.#interrupt(live, error));
    });
  }

  /** The slot's game as the database has it, brought up to date with what the bot may now do there. */
  look(trigger: Trigger): Promise<LiveGame | undefined> {
    return this.#queues.run(slotOf(trigger), async () => {
      const live = await this.#games.reload(slotOf(trigger));
      if (live) live.saved = { ...live.saved, place: trigger.place };
      return live;
    });
  }

  /** Takes a member out of every game, whichever process keeps it. */
  async forget(userId: string): Promise<void> {
    for (const channelId of await channelsWith(this.#parts.db, userId)) {
      const outcome = await this.#inTurn<MoveRefusal>(channelId, async (live) => {
        if (!live) return refuse({ code: 'no-game' });
        return this.#games.apply(live, { type: 'forget', at: this.#parts.clock.now(), id: userId });
      });
      if (!outcome.ok) continue;
      const { live } = outcome.value;
      live.forgotten = [...(live.forgotten ?? []), userId];
      await this.#audience.show(outcome.value);
    }
  }

  noteBoard(live: LiveGame, messageId: string): Promise<void> {
    return this.#queues.run(live.saved.place.channelId, async () => {
      await saveBoardMessage(this.#parts.db, live.saved, messageId);
      live.saved = { ...live.saved, messageId };
    });
  }

  /** For a finished game once its last board is out, and for any game whose channel is gone. */
  remove(live: LiveGame): Promise<void> {
    return this.#queues.run(live.saved.place.channelId, () => this.#games.remove(live));
  }

  async removeServer(serverId: string): Promise<void> {
    for (const live of this.#games.where((id) => id === serverId)) await this.remove(live);
  }

  stop(): void {
    this.#alarms.stop();
  }

  /**
   * Runs a step in the slot's queue. While two processes overlap, a refusal may only mean that this one is behind,
   * so it stands only if the database agrees; otherwise the step runs again.
   */
  #inTurn<Reason>(
    slot: string,
    step: (live: LiveGame | undefined) => Promise<Result<Change, Reason>>,
  ): Promise<Result<Change, Reason>> {
    return this.#queues.run(slot, async () => {
      let live = this.#games.get(slot) ?? (await this.#games.reload(slot));
      for (;;) {
        const saved = live?.saved;
        const outcome = await step(live);
        if (outcome.ok) return outcome;
        live = await this.#games.reload(slot);
        if (isSameRevision(live?.saved, saved)) return outcome;
      }
    });
  }

  async #ring(live: LiveGame, alarm: Alarm): Promise<void> {
    const { game, place } = live.saved;
    const change = await this.#queues.run(place.channelId, async () => {
      // A move got in first, and has set a new alarm.
      if (live.saved.game !== game || !this.#games.holds(live)) return null;
      if (!this.#audience.isOnline(place.serverId)) {
        live.interrupted = true;
        return null;
      }
      return this.#act(live, alarm).catch((error) => this.#interrupt(live, error));
    });
    if (change) await this.#audience.show(change);
  }

  async #act(live: LiveGame, alarm: Alarm): Promise<Change | null> {
    const { game, place } = live.saved;
    // The process ended between saving this game's ending and showing it.
    if (game.stage.kind === 'over') return { live, events: [] };
    const outcome = await this.#games.apply(live, await this.#actionFor(live, alarm));
    if (outcome.ok) return outcome.value;
    if (outcome.refusal.code === 'overtaken') await this.#games.reload(place.channelId);
    // An interrupted game has its alarm set for resuming; its old deadline would only ring and be refused again.
    else if (!live.interrupted) this.#alarms.set(live, due(game));
    return null;
  }

  async #actionFor({ saved }: LiveGame, alarm: Alarm): Promise<Action> {
    const { clock, dealer } = this.#parts;
    // A system timer can fire a millisecond early.
    const at = Math.max(clock.now(), alarm.at);
    if (alarm.type === 'computer') return { type: 'move', at, by: alarm.by, move: alarm.move };
    if (alarm.type !== 'deal') return { type: alarm.type, at };
    return { type: 'deal', at, puzzle: await dealer.deal(saved.place.serverId, saved.game.rules, alarm.act) };
  }

  /** Nobody can move while the database is away, so the game resumes with a fresh deadline once it is back. */
  #interrupt(live: LiveGame, error: unknown): never {
    live.interrupted = true;
    this.#alarms.set(live, { type: 'resume', at: this.#parts.clock.now() + RETRY_MS });
    throw error;
  }
}

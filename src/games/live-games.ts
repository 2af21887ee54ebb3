import type { Action, Actor, Move, Refusal } from '../engine/actions.ts';
import { due } from '../engine/deadlines.ts';
import { newGame, type Setup } from '../engine/game.ts';
import { type Result, refuse } from '../engine/result.ts';
import { channelsWith, isSameRevision, saveBoardMessage } from '../store/games.ts';
import type { Shards } from '../store/shards.ts';
import { type Alarm, Alarms } from './alarms.ts';
import type { Dealer } from './dealer.ts';
import { Queues } from './queues.ts';
import { type Change, type Overtaken, type Table, type TableParts, Tables, type Visit } from './tables.ts';
import type { Work } from './work.ts';

export interface LiveParts extends TableParts {
  dealer: Dealer;
  work: Work;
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
export interface Stamp {
  gameId: string;
  turn: number;
}

export type Repeat = { code: 'repeat' };
export type StartRefusal = { code: 'running'; table: Table } | Repeat | Overtaken;
export type MoveRefusal = Refusal | { code: 'no-game' | 'forgotten' } | Repeat | Overtaken;
export type GameSetup = Pick<Setup, 'starter' | 'rules' | 'puzzle'>;

/** Each resumed board costs an edit, and Discord allows a bot 50 requests a second. */
const RESUME_GAP_MS = 40;
const RETRY_MS = 5000;

/** Every game in play. A channel's changes happen one at a time, and each is saved before anyone hears of it. */
export class LiveGames {
  readonly #parts: LiveParts;
  readonly #audience: Audience;
  readonly #tables: Tables;
  readonly #alarms: Alarms;
  readonly #queues = new Queues();

  constructor(parts: LiveParts, audience: Audience) {
    this.#parts = parts;
    this.#audience = audience;
    this.#alarms = new Alarms(parts.clock, parts.work, (table, alarm) => this.#ring(table, alarm));
    this.#tables = new Tables(parts, (table) =>
      this.#tables.holds(table) ? this.#alarms.plan(table) : this.#alarms.set(table, null),
    );
  }

  get size(): number {
    return this.#tables.size;
  }

  get stopped(): boolean {
    return this.#alarms.stopped;
  }

  get(channelId: string): Table | undefined {
    return this.#tables.get(channelId);
  }

  /** The games stand still until `resume`. */
  restore(shards: Shards): Promise<void> {
    return this.#tables.restore(shards);
  }

  /** Gives fresh deadlines, the most pressing first: to interrupted games, or after a real outage to all. */
  resume(serves: (serverId: string) => boolean, outage: boolean): void {
    const tables = this.#tables.where(serves).filter((table) => outage || table.interrupted);
    const now = this.#parts.clock.now();
    tables.sort((a, b) => a.saved.game.deadline - b.saved.game.deadline);
    for (const [index, table] of tables.entries()) {
      table.interrupted = true;
      this.#alarms.set(table, { type: 'resume', at: now + index * RESUME_GAP_MS });
    }
  }

  /** A `puzzle` makes it a hosted game. */
  start(visit: Visit, { starter, rules, puzzle }: GameSetup): Promise<Result<Change, StartRefusal>> {
    const { clock, dealer, newSeed } = this.#parts;
    return this.#inTurn<StartRefusal>(visit.place.channelId, async (table) => {
      if (table?.saved.game.id === visit.id) return refuse({ code: 'repeat' });
      if (table && table.saved.game.stage.kind !== 'over') return refuse({ code: 'running', table });
      const beginsAtOnce = rules.mode === 'classic' || rules.mode === 'challenge';
      const first = puzzle ?? (beginsAtOnce ? await dealer.deal(visit.place.serverId, rules, 'classic') : undefined);
      const setup = { id: visit.id, at: clock.now(), seed: newSeed(), starter, rules };
      return this.#tables.open(visit, newGame({ ...setup, puzzle: first, hosted: puzzle !== undefined }));
    });
  }

  move(visit: Visit, by: Actor, move: Move, stamp?: Stamp): Promise<Result<Change, MoveRefusal>> {
    return this.#inTurn<MoveRefusal>(visit.place.channelId, async (table) => {
      if (table?.saved.handled.includes(visit.id)) return refuse({ code: 'repeat' });
      if (stamp && stamp.gameId !== table?.saved.game.id) return refuse({ code: 'over' });
      if (!table) return refuse({ code: 'no-game' });
      if (move.type !== 'stop' && table.forgotten?.includes(by.id)) return refuse({ code: 'forgotten' });
      const action: Action = { type: 'move', at: this.#parts.clock.now(), by, move, turn: stamp?.turn };
      return this.#tables.apply(table, action, visit).catch((error) => this.#interrupt(table, error));
    });
  }

  /** The channel's game as the database has it, brought up to date with what the bot may now do there. */
  look({ place }: Visit): Promise<Table | undefined> {
    return this.#queues.run(place.channelId, async () => {
      const table = await this.#tables.reload(place.channelId);
      if (table) table.saved = { ...table.saved, place };
      return table;
    });
  }

  /** Takes a member out of every game, whichever process keeps it. */
  async forget(userId: string): Promise<void> {
    for (const channelId of await channelsWith(this.#parts.db, userId)) {
      const outcome = await this.#inTurn<MoveRefusal>(channelId, async (table) => {
        if (!table) return refuse({ code: 'no-game' });
        return this.#tables.apply(table, { type: 'forget', at: this.#parts.clock.now(), id: userId });
      });
      if (!outcome.ok) continue;
      const { table } = outcome.value;
      table.forgotten = [...(table.forgotten ?? []), userId];
      await this.#audience.show(outcome.value);
    }
  }

  noteBoard(table: Table, messageId: string): Promise<void> {
    return this.#queues.run(table.saved.place.channelId, async () => {
      await saveBoardMessage(this.#parts.db, table.saved, messageId);
      table.saved = { ...table.saved, messageId };
    });
  }

  /** For a finished game once its last board is out, and for any game whose channel is gone. */
  remove(table: Table): Promise<void> {
    return this.#queues.run(table.saved.place.channelId, () => this.#tables.remove(table));
  }

  async removeServer(serverId: string): Promise<void> {
    for (const table of this.#tables.where((id) => id === serverId)) await this.remove(table);
  }

  stop(): void {
    this.#alarms.stop();
  }

  /**
   * Runs a step in the channel's queue. While two processes overlap, a refusal may only mean that this one is behind,
   * so it stands only if the database agrees; otherwise the step runs again.
   */
  #inTurn<Reason>(
    channelId: string,
    step: (table: Table | undefined) => Promise<Result<Change, Reason>>,
  ): Promise<Result<Change, Reason>> {
    return this.#queues.run(channelId, async () => {
      let table = this.#tables.get(channelId);
      for (;;) {
        const saved = table?.saved;
        const outcome = await step(table);
        if (outcome.ok) return outcome;
        table = await this.#tables.reload(channelId);
        if (isSameRevision(table?.saved, saved)) return outcome;
      }
    });
  }

  async #ring(table: Table, alarm: Alarm): Promise<void> {
    const { game, place } = table.saved;
    const change = await this.#queues.run(place.channelId, async () => {
      // A move got in first, and has set a new alarm.
      if (table.saved.game !== game || !this.#tables.holds(table)) return null;
      if (!this.#audience.isOnline(place.serverId)) {
        table.interrupted = true;
        return null;
      }
      return this.#act(table, alarm).catch((error) => this.#interrupt(table, error));
    });
    if (change) await this.#audience.show(change);
  }

  async #act(table: Table, alarm: Alarm): Promise<Change | null> {
    const { game, place } = table.saved;
    // The process ended between saving this game's ending and showing it.
    if (game.stage.kind === 'over') return { table, events: [] };
    const outcome = await this.#tables.apply(table, await this.#actionFor(table, alarm));
    if (outcome.ok) return outcome.value;
    if (outcome.refusal.code === 'overtaken') await this.#tables.reload(place.channelId);
    // An interrupted game has its alarm set for resuming; its old deadline would only ring and be refused again.
    else if (!table.interrupted) this.#alarms.set(table, due(game));
    return null;
  }

  async #actionFor({ saved }: Table, alarm: Alarm): Promise<Action> {
    const { clock, dealer } = this.#parts;
    // A system timer can fire a millisecond early.
    const at = Math.max(clock.now(), alarm.at);
    if (alarm.type === 'computer') return { type: 'move', at, by: alarm.by, move: alarm.move };
    if (alarm.type !== 'deal') return { type: alarm.type, at };
    return { type: 'deal', at, puzzle: await dealer.deal(saved.place.serverId, saved.game.rules, alarm.act) };
  }

  /** Nobody can move while the database is away, so the game resumes with a fresh deadline once it is back. */
  #interrupt(table: Table, error: unknown): never {
    table.interrupted = true;
    this.#alarms.set(table, { type: 'resume', at: this.#parts.clock.now() + RETRY_MS });
    throw error;
  }
}

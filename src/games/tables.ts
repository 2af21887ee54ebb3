import type { Logger } from 'pino';
import type { Action, GameEvent, Refusal } from '../engine/actions.ts';
import { play } from '../engine/game.ts';
import { accept, type Result, refuse } from '../engine/result.ts';
import type { Game } from '../engine/state.ts';
import {
  deleteGame,
  isSameRevision,
  type LoadedGames,
  loadGame,
  loadGames,
  type Place,
  type SavedGame,
} from '../store/games.ts';
import type { Db } from '../store/schema.ts';
import { ALL_SHARDS, type Shards, serves } from '../store/shards.ts';
import type { Clock } from './clock.ts';
import { record } from './ledger.ts';
import type { Servers } from './servers.ts';

/** One game's place in its channel, for as long as the game lasts. `saved` is always what the database holds. */
export interface Table {
  saved: SavedGame;
  /** Its players could not move for a while, and are owed a fresh deadline. */
  interrupted: boolean;
  /** Members who were erased from this game, and would otherwise come back with fresh tries. Never saved. */
  forgotten?: string[];
}

/** The interaction behind a change. */
export interface Visit {
  id: string;
  place: Place;
}

export interface Change {
  table: Table;
  events: GameEvent[];
}

/** Another process changed the game first. */
export type Overtaken = { code: 'overtaken' };

export interface TableParts {
  db: Db;
  clock: Clock;
  servers: Servers;
  log: Logger;
}

/** Enough to cover a burst of clicks on one board. */
const HANDLED_KEPT = 16;

/** The Map of live games, kept in step with the database. Callers take turns through each channel's queue. */
export class Tables {
  readonly #parts: TableParts;
  readonly #tables = new Map<string, Table>();
  /** Told of every table that changed; it has left the Map if `get` no longer gives it. */
  readonly #changed: (table: Table) => void;
  #shards = ALL_SHARDS;

  constructor(parts: TableParts, changed: (table: Table) => void) {
    this.#parts = parts;
    this.#changed = changed;
  }

  get size(): number {
    return this.#tables.size;
  }

  get(channelId: string): Table | undefined {
    return this.#tables.get(channelId);
  }

  holds(table: Table): boolean {
    return this.get(table.saved.place.channelId) === table;
  }

  where(test: (serverId: string) => boolean): Table[] {
    return [...this.#tables.values()].filter((table) => test(table.saved.place.serverId));
  }

  async restore(shards: Shards): Promise<void> {
    const { db, clock } = this.#parts;
    this.#shards = shards;
    for (const saved of this.#readable(await loadGames(db, shards, clock.now()))) {
      this.#tables.set(saved.place.channelId, { saved, interrupted: true });
    }
  }

  /** Catches up with whatever another process has done to a channel. */
  async reload(channelId: string): Promise<Table | undefined> {
    const { db, clock } = this.#parts;
    const [saved] = this.#readable(await loadGame(db, channelId, clock.now()));
    const table = this.get(channelId);
    if (!saved) {
      if (table) this.#drop(table);
      return undefined;
    }
    return isSameRevision(table?.saved, saved) ? table : this.#put(saved);
  }

  /** Begins a game, in place of the channel's finished one if that is still here. */
  async open(visit: Visit, game: Game): Promise<Result<Change, Overtaken>> {
    const previous = this.get(visit.place.channelId)?.saved ?? null;
    return this.#save({ place: visit.place, game, handled: [visit.id], revision: 1, messageId: null }, previous, []);
  }

  async apply(table: Table, action: Action, visit?: Visit): Promise<Result<Change, Refusal | Overtaken>> {
    const { saved } = table;
    const resumed = table.interrupted ? play(saved.game, { type: 'resume', at: action.at }) : null;
    const played = play(resumed?.ok ? resumed.value.game : saved.game, action);
    if (!played.ok) return played;
    const { game, events } = played.value;
    if (game === saved.game) return accept({ table, events });

    const handled = visit ? [...saved.handled.slice(1 - HANDLED_KEPT), visit.id] : saved.handled;
    const place = visit?.place ?? saved.place;
    return this.#save({ ...saved, place, game, handled, revision: saved.revision + 1 }, saved, events);
  }

  async remove(table: Table): Promise<void> {
    await deleteGame(this.#parts.db, table.saved);
    this.#drop(table);
  }

  async #save(next: SavedGame, previous: SavedGame | null, events: GameEvent[]): Promise<Result<Change, Overtaken>> {
    const { db, servers } = this.#parts;
    if (await record(db, servers, next, previous)) return accept({ table: this.#put(next), events });
    return refuse({ code: 'overtaken' });
  }

  #put(saved: SavedGame): Table {
    const { channelId, serverId } = saved.place;
    const old = this.get(channelId);
    const table = old?.saved.game.id === saved.game.id ? old : { saved, interrupted: false };
    table.saved = saved;
    table.interrupted = false;
    if (old && old !== table) this.#drop(old);
    // Forgetting a member reaches into other shards' games, which their own processes keep and time.
    if (old || serves(this.#shards, serverId)) this.#tables.set(channelId, table);
    this.#changed(table);
    return table;
  }

  #drop(table: Table): void {
    if (this.holds(table)) this.#tables.delete(table.saved.place.channelId);
    this.#changed(table);
  }

  #readable({ games, damaged }: LoadedGames): SavedGame[] {
    for (const channelId of damaged) this.#parts.log.error({ channelId }, 'Set aside a damaged game');
    return games;
  }
}

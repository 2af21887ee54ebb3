import type { Kysely } from 'kysely';
import type { DailyTables, GameTables, PackTables, RecordTables, ScheduleTables } from './tables.ts';

export interface Schema extends GameTables, PackTables, RecordTables, DailyTables, ScheduleTables {
  schema_version: { version: number };
  logins: { bucket: number; at: number };
}

export type Db = Kysely<Schema>;

/** One statement. It gives false if it changed nothing. */
export type Write = (db: Db) => Promise<boolean>;

export interface Database {
  db: Db;
  /** Whether other processes may be using it too. */
  shared: boolean;
  /** Runs a task while no other process on this database runs one. */
  exclusively<Value>(task: () => Promise<Value>): Promise<Value>;
  /** Settles once the write is committed. Writes that come together may share a commit, and then all fail if one does. */
  commit(write: Write): Promise<boolean>;
  close(): Promise<void>;
}

/** Those whose rows belong to a server, and are copied and erased with it. */
// biome-ignore format: games, packs, records, dailies and cards, and schedules
export const SERVER_TABLES = [
  'servers', 'games', 'damaged_games', 'finished_games',
  'seen_puzzles', 'category_choices', 'packs', 'pack_pages', 'pack_imports', 'pending_puzzles', 'suggestions',
  'members', 'standings', 'champion_roles', 'champions', 'night_winners',
  'daily_puzzles', 'dailies', 'daily_results', 'cards', 'practice', 'touches',
  'schedules', 'appointments',
] as const;

/** The connection was lost with a query on its way, so nobody can say whether a write took effect. */
export class UnansweredError extends Error {
  override readonly name = 'UnansweredError';
}

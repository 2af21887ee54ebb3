import { rowsIn, type Whose } from '../rows.ts';
import type { Db } from '../schema.ts';

/** A member's daily puzzles in one server. Days are written `2026-01-31`. */
export interface DailyRecord {
  /** The last day whose puzzle they opened. */
  day: string | null;
  played: number;
  won: number;
  /** The run of wins that ended on `lastWon`. */
  streak: number;
  bestStreak: number;
  lastWon: string | null;
  /** The last day whose result they shared. */
  shared?: string;
}

const NO_RECORD: DailyRecord = { day: null, played: 0, won: 0, streak: 0, bestStreak: 0, lastWon: null };

export async function loadDailyRecord(db: Db, serverId: string, userId: string): Promise<DailyRecord> {
  const row = await rowsIn(db, 'dailies', { server_id: serverId, user_id: userId }).first();
  return row ? JSON.parse(row.state) : NO_RECORD;
}

export async function saveDailyRecord(db: Db, serverId: string, userId: string, record: DailyRecord): Promise<void> {
  await rowsIn(db, 'dailies', { server_id: serverId, user_id: userId }).put({ state: JSON.stringify(record) });
}

/** Writes a record only if it is still as it was read. False if another process has changed it. */
export function replaceDailyRecord(db: Db, whose: Whose, before: DailyRecord, after: DailyRecord): Promise<boolean> {
  return rowsIn(db, 'dailies', { ...whose, state: JSON.stringify(before) }).update({ state: JSON.stringify(after) });
}

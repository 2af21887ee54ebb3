import type { Puzzle } from '../engine/puzzle.ts';
import type { Db } from './schema.ts';

/** A member's daily puzzles in one server. Days are written `2026-01-31`. */
export interface DailyRecord {
  /** The latest that they opened. */
  day: string | null;
  played: number;
  won: number;
  /** The run of wins that ended on `lastWon`. */
  streak: number;
  bestStreak: number;
  lastWon: string | null;
}

const NO_RECORD: DailyRecord = { day: null, played: 0, won: 0, streak: 0, bestStreak: 0, lastWon: null };

/** Longer than a day can be in any time zone, even when a server changes its own. */
const KEEP_PUZZLE_MS = 3 * 24 * 3600_000;

export async function dailyPuzzle(db: Db, serverId: string, day: string): Promise<Puzzle | null> {
  const row = await db
    .selectFrom('daily_puzzles')
    .select('puzzle')
    .where('server_id', '=', serverId)
    .where('day', '=', day)
    .executeTakeFirst();
  return row ? JSON.parse(row.puzzle) : null;
}

/** Gives the day's puzzle: the one offered, unless another got there first. */
export async function offerDailyPuzzle(
  db: Db,
  serverId: string,
  day: string,
  puzzle: Puzzle,
  now: number,
): Promise<Puzzle> {
  await db
    .insertInto('daily_puzzles')
    .values({ server_id: serverId, day, puzzle: JSON.stringify(puzzle), expires_at: now + KEEP_PUZZLE_MS })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await dailyPuzzle(db, serverId, day)) ?? puzzle;
}

export async function loadDailyRecord(db: Db, serverId: string, userId: string): Promise<DailyRecord> {
  const row = await db
    .selectFrom('dailies')
    .select('state')
    .where('server_id', '=', serverId)
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return row ? JSON.parse(row.state) : NO_RECORD;
}

export async function saveDailyRecord(db: Db, serverId: string, userId: string, record: DailyRecord): Promise<void> {
  const state = JSON.stringify(record);
  await db
    .insertInto('dailies')
    .values({ server_id: serverId, user_id: userId, state })
    .onConflict((conflict) => conflict.columns(['server_id', 'user_id']).doUpdateSet({ state }))
    .execute();
}

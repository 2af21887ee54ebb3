import { sql } from 'kysely';
import type { Puzzle } from '../../engine/index.ts';
import { rowsIn } from '../rows.ts';
import type { Db } from '../schema.ts';

/** Puzzles stored by the first release have no language, and are English. */
export type DailyPuzzle = Puzzle & { language?: string };

/** For a day's puzzle and results: long enough for the server's streak to reach over the days that a change of time zone can skip. */
export const KEEP_DAY_MS = 5 * 24 * 3600_000;

export async function dailyPuzzle(db: Db, serverId: string, day: string): Promise<DailyPuzzle | null> {
  const row = await rowsIn(db, 'daily_puzzles', { server_id: serverId, day }).first();
  return row ? JSON.parse(row.puzzle) : null;
}

/** Does nothing if the day has a puzzle already. */
export async function offerDailyPuzzle(
  db: Db,
  serverId: string,
  day: string,
  puzzle: DailyPuzzle,
  now: number,
): Promise<void> {
  const columns = { puzzle: JSON.stringify(puzzle), streak: 0, expires_at: now + KEEP_DAY_MS };
  await rowsIn(db, 'daily_puzzles', { server_id: serverId, day }).add(columns);
}

/** Takes a day's puzzle back, unless somebody has opened it. */
export async function withdrawDailyPuzzle(db: Db, serverId: string, day: string): Promise<void> {
  await sql`delete from daily_puzzles where server_id = ${serverId} and day = ${day} and streak = 0
    and not exists (select 1 from games where server_id = ${serverId} and game_id = ${day})`.execute(db);
}

/** The last few days on which somebody solved it, oldest first. */
export async function solvedDays(db: Db, serverId: string): Promise<{ day: string; streak: number }[]> {
  return (await rowsIn(db, 'daily_puzzles', { server_id: serverId }).all('day')).filter(({ streak }) => streak > 0);
}

export async function saveServerStreak(db: Db, serverId: string, day: string, streak: number): Promise<void> {
  await rowsIn(db, 'daily_puzzles', { server_id: serverId, day }).update({ streak });
}

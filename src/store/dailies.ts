import type { Puzzle } from '../engine/puzzle.ts';
import type { Game } from '../engine/state.ts';
import type { Db } from './schema.ts';

/** A member's latest daily puzzle, and their record. Days are written `2026-01-31`. */
export interface Daily {
  day: string;
  game: Game;
  /** The last interaction that changed it. */
  handled: string | null;
  played: number;
  won: number;
  /** The run of wins that ended on `lastWon`. */
  streak: number;
  bestStreak: number;
  lastWon: string | null;
  revision: number;
}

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

export async function loadDaily(db: Db, serverId: string, userId: string): Promise<Daily | null> {
  const row = await db
    .selectFrom('dailies')
    .select(['state', 'revision'])
    .where('server_id', '=', serverId)
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return row ? { ...JSON.parse(row.state), revision: row.revision } : null;
}

/** False, and nothing changes, unless it follows the revision that is stored. */
export async function saveDaily(
  db: Db,
  serverId: string,
  userId: string,
  { revision, ...daily }: Daily,
): Promise<boolean> {
  const columns = { revision, state: JSON.stringify(daily) };
  const saved = await db
    .insertInto('dailies')
    .values({ server_id: serverId, user_id: userId, ...columns })
    .onConflict((conflict) =>
      conflict
        .columns(['server_id', 'user_id'])
        .doUpdateSet(columns)
        .where('dailies.revision', '=', revision - 1),
    )
    .executeTakeFirst();
  return saved.numInsertedOrUpdatedRows === 1n;
}

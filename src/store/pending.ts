import type { Puzzle } from '../engine/puzzle.ts';
import { fromLines, toLines } from './puzzle-lines.ts';
import type { Db } from './schema.ts';

/** Puzzles that wait behind a button: a clue's phrase that may become a challenge, or a pack that may replace another. */
export interface Pending {
  /** The pack's name; null for a clue. */
  pack: string | null;
  puzzles: Puzzle[];
}

/** Only its author can use them, and only where they made them. */
export interface Author {
  serverId: string;
  actor: { id: string };
}

const KEEP_MS = 15 * 60_000;

export async function savePending(
  db: Db,
  { serverId, actor }: Author,
  id: string,
  { pack, puzzles }: Pending,
  now: number,
): Promise<void> {
  // A pack can be megabytes, so a member has only one waiting.
  if (pack !== null)
    await db.deleteFrom('drafts').where('pack', 'is not', null).where('user_id', '=', actor.id).execute();
  await db
    .insertInto('drafts')
    .values({ id, server_id: serverId, user_id: actor.id, pack, puzzles: toLines(puzzles), expires_at: now + KEEP_MS })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function loadPending(
  db: Db,
  { serverId, actor }: Author,
  id: string,
  now: number,
): Promise<Pending | null> {
  const row = await db
    .selectFrom('drafts')
    .select(['pack', 'puzzles'])
    .where((where) => where.and({ id, server_id: serverId, user_id: actor.id }))
    .where('expires_at', '>', now)
    .executeTakeFirst();
  return row ? { pack: row.pack, puzzles: fromLines(row.puzzles) } : null;
}

/** Never fails: they have served by now, which is what their author should hear, and they expire anyway. */
export async function discardPending(db: Db, id: string): Promise<void> {
  await db
    .deleteFrom('drafts')
    .where('id', '=', id)
    .execute()
    .catch(() => {});
}

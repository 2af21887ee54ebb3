import type { Puzzle } from '../engine/puzzle.ts';
import type { Db } from './schema.ts';

/** What waits behind a button: a clue that may become a challenge, or a pack that may replace another. */
interface Bodies {
  clue: Puzzle;
  pack: { name: string; puzzles: Puzzle[] };
}

export interface DraftKey<Kind extends keyof Bodies> {
  kind: Kind;
  id: string;
  serverId: string;
  userId: string;
}

export const DRAFT_MS = 15 * 60_000;

export async function saveDraft<Kind extends keyof Bodies>(
  db: Db,
  key: DraftKey<Kind>,
  body: Bodies[Kind],
  now: number,
): Promise<void> {
  const { kind, id, serverId, userId } = key;
  // A pack can be megabytes, so a member has only one waiting.
  if (kind === 'pack') await db.deleteFrom('drafts').where('kind', '=', 'pack').where('user_id', '=', userId).execute();
  await db
    .insertInto('drafts')
    .values({ id, server_id: serverId, user_id: userId, kind, body: JSON.stringify(body), expires_at: now + DRAFT_MS })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function loadDraft<Kind extends keyof Bodies>(
  db: Db,
  key: DraftKey<Kind>,
  now: number,
): Promise<Bodies[Kind] | null> {
  const row = await db
    .selectFrom('drafts')
    .select('body')
    .where((where) => where.and({ id: key.id, kind: key.kind, server_id: key.serverId, user_id: key.userId }))
    .where('expires_at', '>', now)
    .executeTakeFirst();
  return row ? JSON.parse(row.body) : null;
}

export async function deleteDraft(db: Db, id: string): Promise<void> {
  await db.deleteFrom('drafts').where('id', '=', id).execute();
}

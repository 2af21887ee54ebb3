import type { Puzzle } from '../engine/puzzle.ts';
import type { Source } from '../engine/rules.ts';
import type { Db } from './schema.ts';

const BANK = '';

export async function seenPhrases(db: Db, serverId: string, { pack }: Source): Promise<Set<string>> {
  const rows = await db
    .selectFrom('seen_puzzles')
    .select('phrase')
    .where('server_id', '=', serverId)
    .where('pack', '=', pack ?? BANK)
    .execute();
  return new Set(rows.map((row) => row.phrase));
}

/** False if the server had seen it already. */
export async function markSeen(
  db: Db,
  serverId: string,
  { pack }: Source,
  { phrase, category }: Puzzle,
): Promise<boolean> {
  const inserted = await db
    .insertInto('seen_puzzles')
    .values({ server_id: serverId, pack: pack ?? BANK, phrase, category })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return inserted.numInsertedOrUpdatedRows === 1n;
}

export async function forgetSeen(db: Db, serverId: string, { pack, category }: Source): Promise<void> {
  const query = db
    .deleteFrom('seen_puzzles')
    .where('server_id', '=', serverId)
    .where('pack', '=', pack ?? BANK);
  await (category === null ? query : query.where('category', '=', category)).execute();
}

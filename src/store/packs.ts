import type { Puzzle } from '../engine/puzzle.ts';
import { fromLines, toLines } from './puzzle-lines.ts';
import type { Db } from './schema.ts';
import { forgetSeen } from './seen.ts';

export interface PackSummary {
  name: string;
  size: number;
  categories: string[];
}

export const MOST_PACKS = 25;

export type PackSaving = 'saved' | 'exists' | 'too-many';

export function categoriesOf(puzzles: readonly Puzzle[]): string[] {
  return [...new Set(puzzles.map((puzzle) => puzzle.category))].filter((category) => category !== '').sort();
}

/** A pack is one row, so an import is all or nothing. */
export function savePack(
  db: Db,
  serverId: string,
  name: string,
  puzzles: readonly Puzzle[],
  replace: boolean,
): Promise<PackSaving> {
  const columns = {
    size: puzzles.length,
    categories: JSON.stringify(categoriesOf(puzzles)),
    puzzles: toLines(puzzles),
  };
  return db.transaction().execute(async (transaction) => {
    // Locks the server's row, so that two imports cannot both take the last place.
    await transaction.updateTable('servers').set({ left_at: null }).where('server_id', '=', serverId).execute();
    const names = await packNames(transaction, serverId);
    if (names.includes(name)) {
      if (!replace) return 'exists';
      await deleteRows(transaction, serverId, name);
    } else if (names.length >= MOST_PACKS) {
      return 'too-many';
    }
    await transaction
      .insertInto('packs')
      .values({ server_id: serverId, name, ...columns })
      .execute();
    return 'saved';
  });
}

export async function packNames(db: Db, serverId: string): Promise<string[]> {
  const rows = await db.selectFrom('packs').select('name').where('server_id', '=', serverId).execute();
  return rows.map((row) => row.name).sort();
}

export async function listPacks(db: Db, serverId: string): Promise<Omit<PackSummary, 'categories'>[]> {
  return db.selectFrom('packs').select(['name', 'size']).where('server_id', '=', serverId).orderBy('name').execute();
}

export async function packSummary(db: Db, serverId: string, name: string): Promise<PackSummary | null> {
  const row = await db
    .selectFrom('packs')
    .select(['size', 'categories'])
    .where('server_id', '=', serverId)
    .where('name', '=', name)
    .executeTakeFirst();
  return row ? { name, size: row.size, categories: JSON.parse(row.categories) } : null;
}

export async function loadPack(db: Db, serverId: string, name: string): Promise<Puzzle[] | null> {
  const row = await db
    .selectFrom('packs')
    .select('puzzles')
    .where('server_id', '=', serverId)
    .where('name', '=', name)
    .executeTakeFirst();
  return row ? fromLines(row.puzzles) : null;
}

/** False if there was no such pack. */
export function deletePack(db: Db, serverId: string, name: string): Promise<boolean> {
  return db.transaction().execute((transaction) => deleteRows(transaction, serverId, name));
}

async function deleteRows(db: Db, serverId: string, name: string): Promise<boolean> {
  await forgetSeen(db, serverId, { pack: name, category: null });
  const deleted = await db
    .deleteFrom('packs')
    .where('server_id', '=', serverId)
    .where('name', '=', name)
    .executeTakeFirst();
  return deleted.numDeletedRows > 0n;
}

import { sql } from 'kysely';
import { withFile } from './drivers/sqlite.ts';
import { type Database, type Db, SERVER_TABLES } from './schema.ts';

type TableName = (typeof SERVER_TABLES)[number];

/** Rows at a time: few enough for either database's limit on parameters. */
const BATCH = 1000;

/** Writes one consistent snapshot of a SQLite database to a new file. */
export async function backUp(path: string, destination: string): Promise<void> {
  await withFile(path, { readonly: true }, (source) => source.prepare('vacuum into ?').run(destination));
}

/**
 * A checkpoint waits for the disk, which a large copy keeps busy, and every move would wait with it. No checkpoint may
 * pass an open reader. So this opens one and checkpoints up to it, which leaves the bot none to make during the copy.
 */
export function backUpLive(path: string, destination: string): Promise<void> {
  return withFile(path, { readonly: true }, async (reader) => {
    reader.exec('begin; select 1 from sqlite_master');
    // A database on a full or read-only disk can still be copied to another.
    await withFile(path, {}, (file) => file.pragma('wal_checkpoint(passive)')).catch(() => {});
    await backUp(path, destination);
  });
}

export function isDamage(error: unknown): boolean {
  return error instanceof Error && /malformed|not a database/.test(error.message);
}

/** Moves the write-ahead log into the main file, which is then whole by itself. It fails if any program has it open. */
export async function mergeLog(path: string): Promise<void> {
  const merged = withFile(path, { fileMustExist: true, timeout: 0 }, (file) => file.pragma('journal_mode = delete'));
  await merged.catch((error) => isDamage(error) || Promise.reject(error));
}

export async function isEmpty(db: Db): Promise<boolean> {
  for (const table of SERVER_TABLES) {
    if (await db.selectFrom(table).select('server_id').limit(1).executeTakeFirst()) return false;
  }
  return true;
}

/** Copies one snapshot of every table, all or nothing, and gives the number of rows. */
export function copyAll({ db, shared }: Database, target: Db): Promise<number> {
  const snapshot = shared ? db.transaction().setIsolationLevel('repeatable read') : db.transaction();
  return snapshot.execute((from) =>
    target.transaction().execute(async (to) => {
      let copied = 0;
      for (const table of SERVER_TABLES) {
        // These rows can be large.
        const size = table === 'pack_pages' || table === 'pending_puzzles' ? 10 : BATCH;
        for await (const rows of (shared ? postgresBatches : sqliteBatches)(from, table, size)) {
          await to.insertInto(table).values(rows).execute();
          copied += rows.length;
        }
      }
      return copied;
    }),
  );
}

async function* sqliteBatches(db: Db, table: TableName, size: number): AsyncGenerator<{ server_id: string }[]> {
  const rows: { server_id: string }[] = [];
  for await (const row of db.selectFrom(table).selectAll().stream()) {
    if (rows.push(row) === size) yield rows.splice(0);
  }
  if (rows.length > 0) yield rows;
}

async function* postgresBatches(db: Db, table: TableName, size: number): AsyncGenerator<{ server_id: string }[]> {
  await sql`declare batches cursor for select * from ${sql.id(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<{ server_id: string }>`fetch ${sql.lit(size)} from batches`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close batches`.execute(db);
}

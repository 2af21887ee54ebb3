import Sqlite from 'better-sqlite3';
import { type Db, SERVER_TABLES } from './schema.ts';

/** Small enough for PostgreSQL's limit on parameters. Packs go singly, since one can be megabytes. */
const BATCH = 1000;

/** Writes one consistent snapshot of a SQLite database to a new file. The bot may be running meanwhile. */
export function backUp(path: string, destination: string): void {
  const source = new Sqlite(path, { readonly: true, fileMustExist: true });
  try {
    source.prepare('vacuum into ?').run(destination);
  } finally {
    source.close();
  }
}

export async function isEmpty(db: Db): Promise<boolean> {
  for (const table of SERVER_TABLES) {
    if (await db.selectFrom(table).select('server_id').limit(1).executeTakeFirst()) return false;
  }
  return true;
}

/** Copies one snapshot of every table, all or nothing, and gives the number of rows. */
export function copyAll(source: Db, target: Db): Promise<number> {
  return source.transaction().execute((from) =>
    target.transaction().execute(async (to) => {
      let copied = 0;
      for (const table of SERVER_TABLES) {
        let batch: { server_id: string }[] = [];
        const flush = async (): Promise<void> => {
          if (batch.length > 0) await to.insertInto(table).values(batch).execute();
          copied += batch.length;
          batch = [];
        };
        for await (const row of from.selectFrom(table).selectAll().stream()) {
          if (batch.push(row) >= (table === 'packs' ? 1 : BATCH)) await flush();
        }
        await flush();
      }
      return copied;
    }),
  );
}

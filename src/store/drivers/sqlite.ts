import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import QuickLRU from 'quick-lru';
import { formatVersion, migrate } from '../migrations/index.ts';
import type { Database, Db, Schema, Write } from '../schema.ts';

/** SQLite waits for a lock on the thread that serves every channel, so it must give up almost at once. */
const LOCK_WAIT_MS = 10;
/** The live games are in memory already, and better-sqlite3's default of 16 MB would hold them a second time. */
const PAGE_CACHE_KIB = 2000;
/** A longer query lists rows or ids, so it differs with their number, and its statement can take a megabyte. */
const LONGEST_KEPT_QUERY = 2000;

export async function open(path: string): Promise<Database> {
  const file = new Sqlite(path);
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: reusingStatements(file) }) });
  try {
    // Taking the write lock at once finds an unwritable file now, not at the first move.
    file.exec('begin immediate');
    await migrate(db);
    file.exec('update schema_version set version = version; commit');
    file.pragma('journal_mode = wal');
    file.pragma('synchronous = normal');
    file.pragma('secure_delete = fast');
    // Otherwise saving each game's statistics would make and delete a temporary file.
    file.pragma('temp_store = memory');
    file.pragma(`cache_size = -${PAGE_CACHE_KIB}`);
    file.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
  } catch (error) {
    file.close();
    throw error;
  }
  return { db, shared: false, exclusively: (task) => task(), commit: sharingCommits(db), close: () => db.destroy() };
}

/** Saves that are ready at the same moment share a commit. That is worth a tenth of `npm run bench`'s moves a second. */
function sharingCommits(db: Db): Database['commit'] {
  const waiting: Write[] = [];
  let outcomes: Promise<boolean[]>;
  return async (write) => {
    const index = waiting.push(write) - 1;
    // The tick comes once the work in hand has run out. A whole turn of the event loop would be long during a crowd.
    if (index === 0) outcomes = new Promise(process.nextTick).then(() => commitTogether(db, waiting.splice(0)));
    return (await outcomes)[index] === true;
  };
}

function commitTogether(db: Db, writes: Write[]): Promise<boolean[]> {
  return db.transaction().execute(async (transaction) => {
    const outcomes: boolean[] = [];
    for (const write of writes) outcomes.push(await write(transaction));
    return outcomes;
  });
}

export async function inspect(path: string): Promise<number> {
  // SQLite must also be able to make its journal in the database's folder.
  accessSync(dirname(path), constants.W_OK);
  const exists = existsSync(path);
  if (exists) accessSync(path, constants.W_OK);
  // With no file yet, an empty database in memory still shows that SQLite loads in this Node.
  return formatOf(exists ? path : ':memory:', 'quick_check');
}

/** A file's format, or 0 if it is not Wheelhouse's. It throws if the format is newer, or the `check` finds damage. */
export function formatOf(path: string, check?: 'quick_check' | 'integrity_check'): Promise<number> {
  return withFile(path, { fileMustExist: true }, async (file) => {
    if (check && file.pragma(check, { simple: true }) !== 'ok') throw new Error('the file is malformed');
    if (!file.prepare("select 1 from sqlite_master where name = 'schema_version'").get()) return 0;
    return formatVersion(new Kysely<Schema>({ dialect: new SqliteDialect({ database: file }) }));
  });
}

type Task<Value> = (file: Sqlite.Database) => Value | Promise<Value>;

/** Opens a file as it is, with no migration, for one task. */
export async function withFile<Value>(path: string, options: Sqlite.Options, task: Task<Value>): Promise<Value> {
  const file = new Sqlite(path, options);
  try {
    return await task(file);
  } finally {
    file.close();
  }
}

/** Kysely prepares every query anew, which takes as long as running it. So recent statements are kept. */
function reusingStatements(file: Sqlite.Database): SqliteDatabase {
  const statements = new QuickLRU<string, Sqlite.Statement>({ maxSize: 200 });
  return {
    close: () => file.close(),
    prepare(query) {
      // After a full disk SQLite has rolled back by itself, and the error from doing so again would hide the cause.
      if (query === 'rollback' && !file.inTransaction) return file.prepare('select 1');
      // Raw SQL that both databases share has PostgreSQL's $1, $2 and so on, always in order.
      const statement = statements.get(query) ?? file.prepare(query.replace(/\$\d+/g, '?'));
      if (query.length <= LONGEST_KEPT_QUERY) statements.set(query, statement);
      return statement;
    },
  };
}

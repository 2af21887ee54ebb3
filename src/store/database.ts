import type Sqlite from 'better-sqlite3';
import { Kysely, PostgresDialect, type SqliteDatabase, SqliteDialect, sql } from 'kysely';
import { migrate } from './migrations/index.ts';
import type { Db, Schema } from './schema.ts';

export interface Database {
  db: Db;
  /** Whether other processes may be using it too. */
  shared: boolean;
  /** Runs a task while no other process on this database runs one. */
  exclusively<Value>(task: () => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

/** SQLite waits for a lock on the thread that serves every channel, so it must give up almost at once. */
const LOCK_WAIT_MS = 10;
/** The live games are in memory already, and better-sqlite3's default of 16 MB would hold them a second time. */
const PAGE_CACHE_KIB = 2000;
/** A move must be answered in 3 s, whether or not the database is there. */
const CONNECT_MS = 2000;
const QUERY_MS = 10_000;
const ADVISORY_LOCK = 0x57_48_45_4c;

export function isPostgres(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

/** Opens a SQLite file, made if it is missing, or a PostgreSQL database, and migrates it. */
export function openDatabase(url: string): Promise<Database> {
  return isPostgres(url) ? openPostgres(url) : openSqlite(url);
}

async function openSqlite(path: string): Promise<Database> {
  const file = new (await import('better-sqlite3')).default(path);
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: reusingStatements(file) }) });
  try {
    // Taking the write lock at once finds an unwritable file now, not at the first move.
    file.exec('begin immediate');
    await migrate(db);
    file.exec('update schema_version set version = version; commit');
    file.pragma('journal_mode = wal');
    file.pragma('synchronous = normal');
    file.pragma('secure_delete = fast');
    file.pragma(`cache_size = -${PAGE_CACHE_KIB}`);
    file.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
  } catch (error) {
    file.close();
    throw error;
  }
  return { db, shared: false, exclusively: (task) => task(), close: () => db.destroy() };
}

/** Kysely prepares every query anew, which takes as long as running it. The bot has only so many kinds. */
function reusingStatements(file: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => file.close(),
    prepare(query) {
      const statement = statements.get(query) ?? file.prepare(query);
      statements.set(query, statement);
      return statement;
    },
  };
}

async function openPostgres(url: string): Promise<Database> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
  });
  // A lost connection fails the query that needs it; unheard, the same event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  const locked = <Value>(task: (transaction: Db) => Promise<Value>): Promise<Value> =>
    db.transaction().execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(${ADVISORY_LOCK})`.execute(transaction);
      return task(transaction);
    });
  try {
    await locked(async (transaction) => {
      await migrate(transaction);
      await sql`update schema_version set version = version`.execute(transaction);
    });
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return { db, shared: true, exclusively: (task) => locked(() => task()), close: () => db.destroy() };
}

export async function isReachable(db: Db): Promise<boolean> {
  const query = db.selectFrom('schema_version').select('version').limit(1).execute();
  return query.then(
    () => true,
    () => false,
  );
}

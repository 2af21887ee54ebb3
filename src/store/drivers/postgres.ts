import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { formatVersion, migrate } from '../migrations/index.ts';
import { type Database, type Db, type Schema, UnansweredError } from '../schema.ts';

/** A move must be answered in 3 s, whether or not the database is there. */
const CONNECT_MS = 2000;
const STATEMENT_MS = 8000;
/** A migration takes as long as its tables are large, and other processes wait for it. */
const EXCLUSIVE_MS = 10 * 60_000;
/** The client's timeout is this much longer than the server's, so that it fires only on a dead connection. */
const SILENCE_MS = 2000;
const ADVISORY_LOCK = 0x57_48_45_4c;

export async function open(url: string): Promise<Database> {
  await whileLocked(url, async (transaction) => {
    await migrate(transaction);
    await sql`update schema_version set version = version`.execute(transaction);
  });
  const db = connect(url, STATEMENT_MS);
  const exclusively: Database['exclusively'] = (task) => whileLocked(url, () => task());
  return { db, shared: true, exclusively, commit: (write) => write(db), close: () => db.destroy() };
}

export async function inspect(url: string): Promise<number> {
  const db = connect(url, STATEMENT_MS);
  try {
    const { rows } = await sql`select where to_regclass('schema_version') is not null`.execute(db);
    return rows.length > 0 ? await formatVersion(db) : 0;
  } finally {
    await db.destroy();
  }
}

function whileLocked<Value>(url: string, task: (transaction: Db) => Promise<Value>): Promise<Value> {
  const db = connect(url, EXCLUSIVE_MS);
  const done = db.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(${ADVISORY_LOCK})`.execute(transaction);
    return task(transaction);
  });
  return done.finally(() => db.destroy());
}

function connect(url: string, limitMs: number): Db {
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool: renewing(() => newPool(url, limitMs)) }) });
}

function newPool(url: string, limitMs: number): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: limitMs + SILENCE_MS,
    // The idle timeout frees rows that a dead connection had locked. PgBouncer refuses both as start-up parameters.
    onConnect: (client) =>
      client
        .on('error', ignore)
        .query(`set statement_timeout = ${limitMs}; set idle_in_transaction_session_timeout = ${limitMs}`),
  });
  return pool.on('error', ignore);
}

/** An `error` event with no listener would end the process. The query that needs the connection fails anyway. */
function ignore(): void {}

/** When one connection stops answering, the idle ones are probably dead too, so the whole pool is replaced. */
function renewing(makePool: () => pg.Pool): PostgresPool {
  let current = makePool();
  return {
    async connect() {
      const pool = current;
      return untilLost(await pool.connect(), () => {
        if (pool !== current || pool.ending) return;
        current = makePool();
        void pool.end();
      });
    },
    end: () => current.end(),
  };
}

/** Once a query gets no answer, its connection refuses all others, even the rollback, and is closed on release. */
function untilLost(client: pg.PoolClient, onLost: () => void): PostgresPoolClient {
  let lost: UnansweredError | undefined;
  const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    if (lost) throw lost;
    try {
      return await client.query(text, values);
    } catch (error) {
      if (error instanceof pg.DatabaseError || !(error instanceof Error)) throw error;
      lost = new UnansweredError(`the database did not answer (${error.message})`);
      onLost();
      throw lost;
    }
  };
  // Kysely's type also takes a cursor, which only streaming would pass.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(lost) };
}

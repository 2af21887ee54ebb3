import { rowsIn } from './rows.ts';
import type { Database, Db } from './schema.ts';

export function isPostgres(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

export function isSqliteFile(url: string): boolean {
  return !isPostgres(url) && url !== ':memory:';
}

/** Opens a SQLite file, made if it is missing, or a PostgreSQL database, and migrates it. */
export async function openDatabase(url: string): Promise<Database> {
  return (await driverFor(url)).open(url);
}

/** The format that a database is in, or 0 if it is yet to be made. Nothing is changed, so an older bot may be using it. */
export async function inspectDatabase(url: string): Promise<number> {
  return (await driverFor(url)).inspect(url);
}

/** Both drivers export `open` and `inspect`. */
function driverFor(url: string): Promise<typeof import('./drivers/postgres.ts')> {
  return isPostgres(url) ? import('./drivers/postgres.ts') : import('./drivers/sqlite.ts');
}

export function isReachable(db: Db): Promise<boolean> {
  return succeeds(rowsIn(db, 'schema_version', {}).all());
}

/** Takes the locks that a game's save takes, and changes nothing. */
export function takesWrites(db: Db): Promise<boolean> {
  return succeeds(rowsIn(db, 'games', { slot: '' }).update({ revision: 0 }));
}

function succeeds(query: Promise<unknown>): Promise<boolean> {
  return query.then(() => true).catch(() => false);
}

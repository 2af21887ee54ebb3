import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { SERVER_TABLES } from '../../src/store/schema.ts';
import { scratchFolder } from './folders.ts';
import { emptyPostgres } from './postgres.ts';

export function sqlitePath() {
  return join(scratchFolder(), 'wheelhouse.db');
}

/** An empty database: PostgreSQL under `npm run test:postgres`, otherwise SQLite. */
export async function emptyDatabase() {
  return (await emptyPostgres()) ?? sqlitePath();
}

export async function opened(url) {
  const database = await openDatabase(url ?? (await emptyDatabase()));
  onTestFinished(() => database.close());
  return database.db;
}

/** Every row, by table, in an order that both databases agree on. */
export async function contents(db) {
  const tables = {};
  for (const table of SERVER_TABLES) {
    const rows = await db.selectFrom(table).selectAll().execute();
    tables[table] = rows.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  }
  return tables;
}

import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { SERVER_TABLES } from '../../src/store/schema.ts';
import { scratchFolder } from './folders.ts';

export function sqlitePath() {
  return join(scratchFolder(), 'wheelhouse.db');
}

/** An empty database: PostgreSQL under `npm run test:postgres`, otherwise SQLite. */
export async function emptyDatabase() {
  const cluster = process.env.TEST_POSTGRES_URL;
  if (!cluster) return sqlitePath();
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(cluster);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return new URL(name, cluster).href;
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

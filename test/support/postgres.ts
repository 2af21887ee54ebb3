import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** A new database on the cluster that `.ci/with-postgres` started, or null if there is none. */
export async function emptyPostgres() {
  const cluster = process.env.TEST_POSTGRES_URL;
  if (!cluster) return null;
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(cluster);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return new URL(name, cluster).href;
}

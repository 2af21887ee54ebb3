import { sql } from 'kysely';
import type { Db } from '../schema.ts';

/** Migration n makes format version n. A released one never changes; each is SQL that both databases understand. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table servers (
      server_id text primary key, shard_key bigint not null, settings text, left_at bigint)`,
    `create table games (
      channel_id text primary key, server_id text not null, shard_key bigint not null, game_id text not null,
      revision integer not null, state text not null, checksum bigint not null, message_id text)`,
    `create table damaged_games (
      channel_id text primary key, server_id text not null, state text not null, expires_at bigint not null)`,
    `create table seen_puzzles (
      server_id text not null, pack text not null, phrase text not null, category text not null,
      primary key (server_id, pack, phrase))`,
    `create table packs (
      server_id text not null, name text not null, size integer not null, categories text not null,
      puzzles text not null, primary key (server_id, name))`,
    `create table members (
      server_id text not null, user_id text not null, name text not null, games integer not null,
      wins integer not null, solves integer not null, winnings bigint not null, best_game bigint not null,
      primary key (server_id, user_id))`,
    `create table standings (
      server_id text not null, contest text not null, period text not null, user_id text not null,
      score bigint not null, expires_at bigint, primary key (server_id, contest, period, user_id))`,
    `create table daily_puzzles (
      server_id text not null, day text not null, puzzle text not null, expires_at bigint not null,
      primary key (server_id, day))`,
    `create table dailies (
      server_id text not null, user_id text not null, revision integer not null, state text not null,
      primary key (server_id, user_id))`,
    `create table drafts (
      id text primary key, server_id text not null, user_id text not null, pack text,
      expires_at bigint not null, puzzles text not null)`,
    'create table logins (bucket integer primary key, at bigint not null)',
    'create index standings_by_score on standings (server_id, contest, period, score desc, user_id)',
    'create index standings_by_expiry on standings (expires_at)',
    'create index standings_by_user on standings (user_id)',
    'create index members_by_user on members (user_id)',
    'create index dailies_by_user on dailies (user_id)',
  ],
];

export const FORMAT_VERSION = MIGRATIONS.length;

/** Brings the database up to date. The caller holds a transaction that no other process shares. */
export async function migrate(db: Db): Promise<void> {
  await sql`create table if not exists schema_version (version integer primary key)`.execute(db);
  const done = await formatVersion(db);
  for (const [index, statements] of MIGRATIONS.entries()) {
    if (index < done) continue;
    for (const statement of statements) await sql.raw(statement).execute(db);
    await db
      .insertInto('schema_version')
      .values({ version: index + 1 })
      .execute();
  }
}

async function formatVersion(db: Db): Promise<number> {
  const versions = await db.selectFrom('schema_version').select('version').execute();
  const version = Math.max(0, ...versions.map((row) => row.version));
  if (version > FORMAT_VERSION) throw new NewerFormatError(version);
  return version;
}

export class NewerFormatError extends Error {
  constructor(version: number) {
    super(`a newer release wrote it (format ${version}; this release reads up to ${FORMAT_VERSION})`);
  }
}

import { crc32 } from 'node:zlib';
import type { Game } from '../engine/state.ts';
import type { Db, Schema } from './schema.ts';
import { inShards, type Shards, shardKey } from './shards.ts';

/** A channel, and what the bot could do there when it was last used. */
export interface Place {
  channelId: string;
  serverId: string;
  canAttach: boolean;
  canPost: boolean;
}

export interface SavedGame {
  place: Place;
  game: Game;
  /** The latest interactions that changed the game, so that one delivered again counts once. */
  handled: string[];
  revision: number;
  messageId: string | null;
}

export interface LoadedGames {
  games: SavedGame[];
  /** The channels whose games could not be read, and were set aside. */
  damaged: string[];
}

const KEEP_DAMAGED_MS = 30 * 24 * 3600_000;

/** Whether two readings of a channel found the same write of the same game, or both found none. */
export function isSameRevision(one: SavedGame | undefined, other: SavedGame | undefined): boolean {
  return one?.game.id === other?.game.id && one?.revision === other?.revision;
}

/** Writes a game over the one that was read. False means that another process has written since, and nothing changed. */
export async function saveGame(db: Db, next: SavedGame, previous: SavedGame | null): Promise<boolean> {
  const { place, game, handled, revision } = next;
  const state = JSON.stringify({ place, game, handled });
  const columns = { game_id: game.id, revision, state, checksum: crc32(state) };
  if (!previous) {
    const where = { channel_id: place.channelId, server_id: place.serverId, shard_key: shardKey(place.serverId) };
    const inserted = await db
      .insertInto('games')
      .values({ ...where, ...columns, message_id: null })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    return inserted.numInsertedOrUpdatedRows === 1n;
  }
  const updated = await db
    .updateTable('games')
    .set(game.id === previous.game.id ? columns : { ...columns, message_id: null })
    .where('channel_id', '=', place.channelId)
    .where('game_id', '=', previous.game.id)
    .where('revision', '=', previous.revision)
    .executeTakeFirst();
  return updated.numUpdatedRows === 1n;
}

export async function saveBoardMessage(db: Db, { place, game }: SavedGame, messageId: string): Promise<void> {
  await db
    .updateTable('games')
    .set({ message_id: messageId })
    .where('channel_id', '=', place.channelId)
    .where('game_id', '=', game.id)
    .execute();
}

export async function deleteGame(db: Db, { place, game }: SavedGame): Promise<void> {
  await db.deleteFrom('games').where('channel_id', '=', place.channelId).where('game_id', '=', game.id).execute();
}

export async function loadGames(db: Db, shards: Shards, now: number): Promise<LoadedGames> {
  return read(db, await db.selectFrom('games').selectAll().where(inShards(shards)).execute(), now);
}

export async function loadGame(db: Db, channelId: string, now: number): Promise<LoadedGames> {
  return read(db, await db.selectFrom('games').selectAll().where('channel_id', '=', channelId).execute(), now);
}

/** The channels, on any shard, whose games name a member. */
export async function channelsWith(db: Db, userId: string): Promise<string[]> {
  const rows = await db.selectFrom('games').select('channel_id').where('state', 'like', `%"${userId}"%`).execute();
  return rows.map((row) => row.channel_id);
}

async function read(db: Db, rows: Schema['games'][], now: number): Promise<LoadedGames> {
  const loaded: LoadedGames = { games: [], damaged: [] };
  for (const { channel_id, state, checksum, revision, message_id } of rows) {
    if (crc32(state) === checksum) {
      loaded.games.push({ ...JSON.parse(state), revision, messageId: message_id });
    } else {
      await setAside(db, channel_id, now);
      loaded.damaged.push(channel_id);
    }
  }
  return loaded;
}

/** Frees a channel of a game that cannot be read, and keeps the game for a while for whoever investigates. */
async function setAside(db: Db, channelId: string, now: number): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const row = await transaction
      .deleteFrom('games')
      .where('channel_id', '=', channelId)
      .returning(['server_id', 'state'])
      .executeTakeFirst();
    if (!row) return;
    const columns = { ...row, expires_at: now + KEEP_DAMAGED_MS };
    await transaction
      .insertInto('damaged_games')
      .values({ channel_id: channelId, ...columns })
      .onConflict((conflict) => conflict.column('channel_id').doUpdateSet(columns))
      .execute();
  });
}

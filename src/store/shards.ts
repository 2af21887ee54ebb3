import { type Expression, type SqlBool, sql } from 'kysely';

/** The shards that one process serves, out of `count`. */
export interface Shards {
  ids: readonly number[];
  count: number;
}

export const ALL_SHARDS: Shards = { ids: [0], count: 1 };

export function dmServer(userId: string): string {
  return `dm:${userId}`;
}

export function groupServer(channelId: string): string {
  return `group:${channelId}`;
}

/** A direct message or a group chat, each of which keeps its records as a server of its own. */
export function isChat(serverId: string): boolean {
  return serverId.includes(':');
}

/** Discord's shard for a server is this number modulo the count. Private chats go to shard 0. */
export function shardKey(serverId: string): number {
  return isChat(serverId) ? 0 : Number(BigInt(serverId) >> 22n);
}

export function serves({ ids, count }: Shards, serverId: string): boolean {
  return ids.includes(shardKey(serverId) % count);
}

export function inShards({ ids, count }: Shards): Expression<SqlBool> {
  return sql<SqlBool>`shard_key % ${sql.lit(count)} in (${sql.join(ids.map((id) => sql.lit(id)))})`;
}

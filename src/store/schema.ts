import type { Kysely } from 'kysely';
import { COMMUNITY_TABLES, type CommunityTables } from './tables/community.ts';
import { FINISHED_TABLES, type FinishedTables } from './tables/finished.ts';
import { GAME_TABLES, type GameTables } from './tables/games.ts';
import { PACK_TABLES, type PackTables } from './tables/packs.ts';

/** `server_id` is a server's id, or `dm:` and a member's id for their direct messages. Times are Unix milliseconds. */
export interface Schema extends GameTables, FinishedTables, PackTables, CommunityTables {
  schema_version: { version: number };
  logins: { bucket: number; at: number };
}

export type Db = Kysely<Schema>;

/** Those whose rows belong to a server, and are copied and erased with it. */
export const SERVER_TABLES = [...GAME_TABLES, ...FINISHED_TABLES, ...PACK_TABLES, ...COMMUNITY_TABLES] as const;

import type { Kysely } from 'kysely';

/** `server_id` is a server's id, or `dm:` and a member's id for their direct messages. Times are Unix milliseconds. */
export interface Schema {
  schema_version: { version: number };
  servers: { server_id: string; shard_key: number; settings: string | null; left_at: number | null };
  games: {
    channel_id: string;
    server_id: string;
    shard_key: number;
    game_id: string;
    revision: number;
    state: string;
    checksum: number;
    message_id: string | null;
  };
  damaged_games: { channel_id: string; server_id: string; state: string; expires_at: number };
  seen_puzzles: { server_id: string; pack: string; phrase: string; category: string };
  packs: { server_id: string; name: string; size: number; categories: string; puzzles: string };
  members: {
    server_id: string;
    user_id: string;
    name: string;
    games: number;
    wins: number;
    solves: number;
    winnings: number;
    best_game: number;
  };
  standings: {
    server_id: string;
    contest: string;
    period: string;
    user_id: string;
    score: number;
    expires_at: number | null;
  };
  daily_puzzles: { server_id: string; day: string; puzzle: string; expires_at: number };
  dailies: { server_id: string; user_id: string; revision: number; state: string };
  drafts: { id: string; server_id: string; user_id: string; pack: string | null; puzzles: string; expires_at: number };
  logins: { bucket: number; at: number };
}

export type Db = Kysely<Schema>;

export const SERVER_TABLES = [
  'servers',
  'games',
  'damaged_games',
  'seen_puzzles',
  'packs',
  'members',
  'standings',
  'daily_puzzles',
  'dailies',
  'drafts',
] as const satisfies (keyof Schema)[];

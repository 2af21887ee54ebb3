export interface CommunityTables {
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
  /** `streak` is the server's own, once somebody has solved that day's. */
  daily_puzzles: { server_id: string; day: string; puzzle: string; streak: number; expires_at: number };
  dailies: { server_id: string; user_id: string; state: string };
  daily_results: {
    server_id: string;
    day: string;
    user_id: string;
    /** Null while the board is open, and 0 if it was lost. */
    points: number | null;
    expires_at: number;
  };
  practice: { server_id: string; user_id: string; state: string };
  touches: { channel_id: string; user_id: string; server_id: string; purpose: string; expires_at: number };
  schedules: {
    server_id: string;
    /** `daily`, or a party's weekday, time and channel. */
    name: string;
    shard_key: number;
    /** Null once it has stopped. */
    wake_at: number | null;
    unplayed: number;
    revision: number;
    state: string;
  };
  /** `user_id` is whoever set it, until they are forgotten. */
  champion_roles: { server_id: string; role_id: string; user_id: string | null };
  champions: { server_id: string; role_id: string; user_id: string };
}

// biome-ignore format: records, then playing alone, then game night
export const COMMUNITY_TABLES = [
  'members', 'standings',
  'daily_puzzles', 'dailies', 'daily_results', 'practice', 'touches',
  'schedules', 'champion_roles', 'champions',
] as const;

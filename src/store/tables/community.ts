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
  daily_puzzles: { server_id: string; day: string; puzzle: string; expires_at: number };
  dailies: { server_id: string; user_id: string; state: string };
}

export const COMMUNITY_TABLES = ['members', 'standings', 'daily_puzzles', 'dailies'] as const;

export interface FinishedTables {
  finished_games: {
    server_id: string;
    channel_id: string;
    game_id: string;
    mode: string;
    state: string;
    expires_at: number;
  };
}

export const FINISHED_TABLES = ['finished_games'] as const;

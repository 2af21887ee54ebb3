export interface PackTables {
  seen_puzzles: { server_id: string; pack: string; phrase: string; category: string };
  packs: { server_id: string; name: string; size: number; categories: string; puzzles: string };
  drafts: { id: string; server_id: string; user_id: string; pack: string | null; puzzles: string; expires_at: number };
}

export const PACK_TABLES = ['seen_puzzles', 'packs', 'drafts'] as const;

export interface PackTables {
  /** Of each language's bank. */
  seen_puzzles: { server_id: string; language: string; phrase: string; category: string };
  category_choices: { server_id: string; language: string; category: string; dealt: 0 | 1 };
  /** `seen` has a bit for each puzzle, in base64. */
  packs: { server_id: string; name: string; stamp: string; language: string; size: number; seen: string };
  pack_pages: { server_id: string; stamp: string; page: string; lines: string };
  pack_imports: { id: string; server_id: string; user_id: string; state: string; expires_at: number };
  pending_puzzles: {
    id: string;
    server_id: string;
    user_id: string;
    pack: string | null;
    puzzles: string;
    expires_at: number;
  };
}

export const PACK_TABLES = [
  'seen_puzzles',
  'category_choices',
  'packs',
  'pack_pages',
  'pack_imports',
  'pending_puzzles',
] as const;

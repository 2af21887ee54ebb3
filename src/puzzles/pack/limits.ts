import { MOST_PACKS } from '../../store/packs.ts';

export const PACK_LIMITS = { bytes: 5 * 1024 * 1024, puzzles: 50_000, packs: MOST_PACKS } as const;

/** Puzzles and skipped lines together, so that a file of rubbish is not answered with a million complaints. */
export const MOST_ENTRIES = 2 * PACK_LIMITS.puzzles;

/** Room for a puzzle and columns of notes; nothing longer is looked into. */
export const LONGEST_LINE = 10_000;

import type { PuzzleRefusal } from '../../engine/puzzle.ts';

/** Why nothing is taken from a file. */
export type PackRefusal =
  | { code: 'too-big' | 'too-big-to-export' | 'too-many-puzzles' | 'too-many-entries'; limit: number }
  | { code: 'workbook' | 'not-text' | 'markup' }
  | { code: 'broken-json'; line: number; text: string }
  | { code: 'list-or-table'; line: number; text: string; separator: string }
  | { code: 'which-column' | 'spaced-columns'; line: number; text: string };

export type SkipReason =
  | { code: 'bad-puzzle'; refusal: PuzzleRefusal }
  | { code: 'duplicate'; of: number }
  | { code: 'title' | 'heading' | 'comment' | 'repeated-header' }
  | { code: 'long-line' | 'unclosed-quote' | 'extra-cells' | 'garbled' | 'spreadsheet-error' }
  | { code: 'not-a-puzzle' | 'several-puzzles' };

export interface Skipped {
  /** Counted from 1, as an editor counts. */
  line: number;
  /** How the line begins. */
  text: string;
  reason: SkipReason;
}

const LONGEST_EXCERPT = 120;

export function excerpt(text: string): string {
  const start = text.slice(0, LONGEST_EXCERPT).replace(/\p{Cs}$/u, '');
  return start.replace(/\p{Cc}/gu, ' ').trim() + (text.length > LONGEST_EXCERPT ? '…' : '');
}

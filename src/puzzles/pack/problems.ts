import type { PuzzleRefusal } from '../../engine/puzzle.ts';
import type { FileReading } from './reading.ts';

/** A file could be read in two ways. */
export type Doubt =
  | { code: 'list-or-table'; line: number; text: string; separator: string }
  | { code: 'which-column'; line: number; text: string };

/** Why nothing is taken from a file. With a `reading`, a choice can mend it. */
export type PackRefusal =
  | { code: 'too-big' | 'too-big-to-export' | 'unpacks-too-big'; limit: number }
  | { code: 'too-many-puzzles' | 'too-many-entries' | 'too-many-cells'; limit: number }
  | { code: 'workbook' | 'not-text' | 'markup' }
  | { code: 'broken-json' | 'spaced-columns' | 'other-format'; line: number; text: string }
  | ((Doubt | { code: 'other-language'; language: string; example: string }) & { reading: FileReading });

export type SkipReason =
  | { code: 'bad-puzzle'; refusal: PuzzleRefusal }
  | { code: 'duplicate'; of: number }
  | { code: 'title' | 'heading' | 'comment' | 'repeated-header' }
  | { code: 'long-line' | 'unclosed-quote' | 'extra-cells' | 'garbled' | 'spreadsheet-error' }
  | { code: 'not-a-puzzle' | 'several-puzzles' }
  /** The puzzle was taken without it. */
  | { code: 'hint' };

export interface Skipped {
  /** Counted from 1, as an editor counts. */
  line: number;
  /** How the line begins. */
  text: string;
  reason: SkipReason;
}

const LONGEST_EXCERPT = 120;

export function startOf(text: string): string {
  const start = text.slice(0, LONGEST_EXCERPT).replace(/\p{Cs}$/u, '');
  return start.replace(/\p{Cc}/gu, ' ').trim() + (text.length > LONGEST_EXCERPT ? '…' : '');
}

import { stringify } from 'csv-stringify/sync';
import type { Puzzle } from '../../engine/puzzle.ts';
import { toCell } from './cells.ts';

/** Excel needs the byte-order mark to read UTF-8, and ignores it if a `sep=` line follows. */
const HEADER = '\ufeffpuzzle,category\n';

/** Unquoted, these would read back as a comment or as the header. */
const MISTAKABLE = /^(#|\/\/|puzzle$)/;

export function writePack(puzzles: readonly Puzzle[]): Buffer {
  const rows = puzzles.map(({ phrase, category }) => [toCell(phrase), toCell(category)]);
  return Buffer.from(HEADER + stringify(rows, { quoted_match: MISTAKABLE }));
}

import { stringify } from 'csv-stringify/sync';
import type { Puzzle } from '../../engine/puzzle.ts';
import { toCell } from './cells.ts';
import { Pace } from './pace.ts';

/** Excel needs the byte-order mark to read UTF-8, and ignores it if a `sep=` line follows. */
const HEADER = '\ufeffpuzzle,category\n';
const ROWS_A_STEP = 250;

/** Unquoted, these would read back as a comment or as the header. */
const MISTAKABLE = /^(#|\/\/|puzzle$)/;

export async function writePack(puzzles: readonly Puzzle[]): Promise<Buffer> {
  const pace = new Pace();
  const parts = [Buffer.from(HEADER)];
  for (let at = 0; at < puzzles.length; at += ROWS_A_STEP) {
    if (pace.due) await pace.rest();
    const rows = puzzles.slice(at, at + ROWS_A_STEP).map(({ phrase, category }) => [toCell(phrase), toCell(category)]);
    parts.push(Buffer.from(stringify(rows, { quoted_match: MISTAKABLE })));
  }
  return Buffer.concat(parts);
}

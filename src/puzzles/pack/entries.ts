import { accept, type Result } from '../../engine/result.ts';
import { removeGuard } from './cells.ts';
import type { Columns } from './columns.ts';
import { type Line, linesOf } from './file.ts';
import { isComment, layoutOf } from './layout.ts';
import type { PackRefusal, Skipped, SkipReason } from './problems.ts';
import { isRow, type Row, rowsOf } from './rows.ts';

/** What a file offers as a puzzle, not yet checked. */
export interface Entry extends Line {
  phrase: string;
  category: string;
}

export type Entries = Iterable<Entry | Skipped>;

const SEPARATOR_LINE = /^"?sep=([^"])"?[\s,;]*$/i;
const BULLET = /^\s*([-*•]|\d{1,5}[.)])\s+/;

/** The entries of a plain list or a table. */
export function textEntries(text: string, fileName: string): Result<Entries, PackRefusal> {
  const all = linesOf(text);
  if (!all.ok) return all;
  const declared = all.value[0]?.text.slice(0, 200).match(SEPARATOR_LINE)?.[1];
  const lines = declared ? all.value.slice(1) : all.value;
  const layout = layoutOf(lines, fileName, declared);
  if (!layout.ok) return layout;
  if (layout.value.kind === 'list') return accept(listEntries(lines));
  return accept(tableEntries(rowsOf(lines, layout.value.separator), layout.value.columns));
}

function* listEntries(lines: readonly Line[]): Entries {
  const sample = lines.slice(0, 200).filter(({ text }) => !isComment(text));
  const bulleted = sample.filter(({ text }) => BULLET.test(text)).length > Math.max(1, sample.length / 2);
  const allQuoted = sample.length > 1 && sample.every(({ text }) => text.startsWith('"'));
  for (const { line, text } of lines) {
    if (isComment(text)) yield { line, text, reason: { code: 'comment' } };
    else if (text.trimEnd().endsWith(':')) yield { line, text, reason: { code: 'heading' } };
    else yield { line, text, phrase: bulleted ? text.replace(BULLET, '') : unquote(text, allQuoted), category: '' };
  }
}

/** A spreadsheet saved as text wraps a cell that holds a comma or a quote. Other quotes are the author's. */
function unquote(text: string, always: boolean): string {
  const inside = /^"((?:[^"]|""){1,500})"$/.exec(text.trim())?.[1];
  return inside && (always || /[",]/.test(inside)) ? inside.replaceAll('""', '"') : text;
}

export function* tableEntries(rows: Iterable<Row | Skipped>, columns: Columns): Entries {
  for (const row of rows) {
    if (!isRow(row)) {
      yield row;
    } else if (row.cells.some(Boolean) && !(row.line === columns.header?.line && row.text === columns.header.text)) {
      const { line, text, cells } = row;
      const reason = reasonToSkip(row, columns);
      const cell = (at: number): string => removeGuard(cells[at] ?? '');
      yield reason
        ? { line, text, reason }
        : { line, text, phrase: cell(columns.phrase), category: cell(columns.category) };
    }
  }
}

function reasonToSkip({ line, text, cells }: Row, { header, start, width }: Columns): SkipReason | null {
  if (isComment(text)) return { code: 'comment' };
  if (line < start) return { code: 'title' };
  if (text.replace('\ufeff', '') === header?.text) return { code: 'repeated-header' };
  // A separator left unquoted in a phrase pushes the rest of the phrase into the next column.
  const overflows =
    cells.slice(width).some((cell) => cell !== '') || (cells.length > width && /^[^"]*[,;] /.test(text));
  return overflows ? { code: 'extra-cells' } : null;
}

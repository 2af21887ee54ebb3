import { accept, type Result, refuse } from '../../engine/result.ts';
import { type Columns, findHeader, guessColumns, namedColumns, share } from './columns.ts';
import type { Line } from './file.ts';
import { LONGEST_LINE } from './limits.ts';
import { isUsualCategory, namesCategory, namesPuzzle } from './names.ts';
import { excerpt, type PackRefusal } from './problems.ts';
import { isRow, NO_SEPARATOR, type Row, rowsOf } from './rows.ts';

export type Layout = { kind: 'list' } | { kind: 'table'; separator: string; columns: Columns };

/** The first lines of a file as one separator would divide them. */
interface Reading {
  separator: string;
  rows: Row[];
  header: Row | undefined;
}

const SEPARATORS = ['\t', ',', ';', '|'];
/** These are at home in a phrase, so only a header can settle that they separate. */
const RARE_SEPARATORS = [':', '~', '=', ' - ', ' – ', ' — '];
const SAMPLE_LINES = 200;
const SAMPLE_LENGTH = 40_000;
const HEADER_LINES = 30;
const MOST_COLUMNS = 100;

/** Works out from its first lines how a file is laid out. `declared` is the separator of a `sep=` line. */
export function layoutOf(
  lines: readonly Line[],
  fileName: string,
  declared: string | undefined,
): Result<Layout, PackRefusal> {
  const sample = sampleOf(lines);
  const isSheet = declared !== undefined || /\.(csv|tsv|tab)$/i.test(fileName);
  const shown = shownSeparator(sample);
  if (shown && /^ +$/.test(shown.separator) && !declared) {
    return refuse({ code: 'spaced-columns', line: shown.line, text: excerpt(shown.text) });
  }
  const separators = declared ? [declared] : [...SEPARATORS, ...RARE_SEPARATORS, ...(shown ? [shown.separator] : [])];
  const readings: Reading[] = [];
  for (const separator of separators) {
    if (!sample.some(({ text }) => text.includes(separator))) continue;
    const rows = sampleRows(sample, separator);
    readings.push({ separator, rows, header: findHeader(rows.slice(0, HEADER_LINES)) });
  }

  // A title such as "Puzzles: round, date" can pass for a header, but the rows below it do not fit it.
  const [headed] = readings
    .flatMap(({ separator, rows, header }) => (header ? [{ separator, header, fit: fitOf(header, rows) }] : []))
    .filter(({ header, fit }) => fit >= 0.5 || isBeyondDoubt(header))
    .sort((a, b) => b.fit - a.fit);
  if (headed) return table(headed.separator, namedColumns(headed.header));

  const single = sampleRows(sample, NO_SEPARATOR);
  return headerless(readings, findLoneHeader(single, isSheet), isSheet, declared !== undefined);
}

/** `header` is a line that names the puzzles and nothing else. */
function headerless(
  readings: readonly Reading[],
  header: Row | null,
  isSheet: boolean,
  declared: boolean,
): Result<Layout, PackRefusal> {
  const [best] = readings
    .map((reading) => ({ ...reading, split: share(reading.rows, (row) => row.cells.length > 1) }))
    .map((reading) => ({ ...reading, verdict: declared ? 'table' : judge(reading.rows, reading.separator, isSheet) }))
    .filter(({ split, verdict }) => split > 0 && verdict !== 'list')
    .sort((a, b) => Number(b.verdict === 'table') - Number(a.verdict === 'table') || b.split - a.split);

  if (best?.verdict === 'table' && (!header || best.split >= 0.5))
    return table(best.separator, guessColumns(best.rows));
  const example = best?.rows.find((row) => row.cells.length > 1);
  if (best && example && !header) {
    const { separator } = best;
    return refuse({ code: 'list-or-table', line: example.line, text: excerpt(example.text), separator });
  }
  if (!isSheet && !header) return accept({ kind: 'list' });
  return table(NO_SEPARATOR, accept({ phrase: 0, category: -1, width: 1, header, start: header?.line ?? 0 }));
}

export function isComment(text: string): boolean {
  return /^\s*(#+|\/\/) [^,;|\t]/.test(text);
}

function table(separator: string, columns: Result<Columns, PackRefusal>): Result<Layout, PackRefusal> {
  return columns.ok ? accept({ kind: 'table', separator, columns: columns.value }) : columns;
}

function sampleOf(lines: readonly Line[]): Line[] {
  let length = 0;
  return lines.slice(0, SAMPLE_LINES).filter(({ text }) => {
    if (text.length > LONGEST_LINE || isComment(text)) return false;
    length += text.length;
    return length <= SAMPLE_LENGTH;
  });
}

/** Whatever stands between "puzzle" and "category" in a header is the separator. */
function shownSeparator(sample: readonly Line[]): (Line & { separator: string }) | undefined {
  for (const line of sample.slice(0, 5)) {
    const [, left = '', separator = '', right = ''] = /^(\w+)([^\w"]+)(\w+)\s*$/.exec(line.text) ?? [];
    if ([left, right].some(namesPuzzle) && [left, right].some(namesCategory)) return { ...line, separator };
  }
  return undefined;
}

function sampleRows(sample: readonly Line[], separator: string): Row[] {
  const rows: Row[] = [];
  for (const row of rowsOf(sample, separator)) {
    if (isRow(row)) rows.push({ ...row, cells: row.cells.slice(0, MOST_COLUMNS) });
  }
  return rows;
}

function fitOf(header: Row, rows: readonly Row[]): number {
  const below = rows.filter((row) => row.line > header.line);
  return share(below, (row) => row.cells.length === header.cells.length);
}

function isBeyondDoubt({ cells }: Row): boolean {
  return cells.some(namesPuzzle) && cells.some((cell) => /^category$/i.test(cell));
}

/** In a plain list "answer" may be just another word, so it heads the list only from the top or after a gap. */
function findLoneHeader(rows: readonly Row[], isSheet: boolean): Row | null {
  const heads = (row: Row, at: number): boolean => isSheet || at === 0 || row.line > (rows[at - 1]?.line ?? 0) + 1;
  return rows.slice(0, 5).find((row, at) => namesPuzzle(row.text) && heads(row, at)) ?? null;
}

/** Whether a separator divides the columns of a file without a header, or is the phrases' own punctuation. */
function judge(rows: readonly Row[], separator: string, isSheet: boolean): 'table' | 'list' | 'unclear' {
  const split = rows.filter((row) => row.cells.length > 1);
  const nearlyAll = split.length >= 0.75 * rows.length;
  const categorised = share(split, (row) => row.cells.some(isUsualCategory)) >= 0.5;
  if (separator === '\t') return split.some((row) => row.text.trim().includes('\t')) ? 'table' : 'list';
  if (!SEPARATORS.includes(separator)) return nearlyAll && categorised && rows.length > 1 ? 'unclear' : 'list';
  if (separator === '|') return nearlyAll || categorised ? 'table' : 'list';

  // People put a space after their punctuation, except inside a number; programs do not.
  const tight = new RegExp(`(?<!\\d)${separator}(?! )|${separator}(?! |\\d{3}\\b)`);
  const unquoted = split.map(({ text }) => (isSheet ? text : `${text} `).replace(/"[^"]*"/g, '""'));
  const byProgram = share(unquoted, (text) => tight.test(text)) >= 0.75;
  if (isSheet && !categorised && rows.length === 1 && split.some(({ cells }) => cells.length > 2)) return 'unclear';
  if (byProgram && (nearlyAll || categorised)) return isSheet || rows.length > 1 ? 'table' : 'list';
  if (isSheet && categorised) return 'table';
  if (isSheet) return byProgram || nearlyAll ? 'unclear' : 'list';
  if (separator === ';' && nearlyAll && rows.length > 1) return categorised ? 'table' : 'unclear';
  return nearlyAll && categorised && rows.length > 1 ? 'unclear' : 'list';
}

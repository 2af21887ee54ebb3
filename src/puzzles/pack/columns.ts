import { accept, type Result, refuse } from '../../engine/result.ts';
import {
  bare,
  findCategory,
  isUsualCategory,
  namesCategory,
  namesOther,
  namesPuzzle,
  nearlyNamesPuzzle,
} from './names.ts';
import { excerpt, type PackRefusal } from './problems.ts';
import type { Row } from './rows.ts';

export interface Columns {
  phrase: number;
  /** -1 if there is none. */
  category: number;
  width: number;
  header: Row | null;
  /** The line of the header or the first puzzle. Above it are titles. */
  start: number;
}

/** Best first. Beside "puzzle", a column called "words" is a count. */
const PUZZLE_COLUMN_TESTS: ((name: string) => boolean)[] = [
  (name) => namesPuzzle(name) && !bare(name).endsWith('s'),
  namesPuzzle,
  (name) => name !== '' && !namesCategory(name) && !namesOther(name),
];

export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

/** The header of a table with several columns, among its first rows. */
export function findHeader(rows: readonly Row[]): Row | undefined {
  const certain = rows.find(({ cells }) => cells.some(namesPuzzle) && cells.some(namesCategory));
  if (certain) return certain;
  const full = rows.filter(isFull);
  if (full.length > 0) return full.find((row, at) => isHeader(row, at === 0, rows));
  // One column with empty ones beside it.
  return rows.slice(0, 5).find(({ cells }) => cells.length > 1 && cells.some(namesPuzzle));
}

function isHeader({ cells }: Row, isFirst: boolean, rows: readonly Row[]): boolean {
  const at = cells.findIndex(namesPuzzle);
  if (at < 0) {
    const allNames = cells.every((cell) => cell === '' || namesOther(cell) || nearlyNamesPuzzle(cell));
    return isFirst && (allNames || cells.some(namesCategory));
  }
  // "Phrase" is a category too, and "Puzzle" may be somebody's puzzle.
  const below = column(rows, at).slice(1);
  if (share(below, isUsualCategory) >= 0.3) return false;
  if (cells.some(namesOther)) return isFirst || !isUsualCategory(cells[at] ?? '');
  if (!isFirst || cells.some((cell, other) => other !== at && isUsualCategory(cell))) return false;
  if (!isUsualCategory(cells[at] ?? '')) return true;
  const beside = column(rows, at === 0 ? 1 : 0).slice(1);
  return !holdsCategories(below) && meanLength(below) > (at === 0 ? 0.7 : 1.5) * meanLength(beside);
}

export function namedColumns(header: Row): Result<Columns, PackRefusal> {
  const { cells, line } = header;
  const category = findCategory(cells);
  const fits = PUZZLE_COLUMN_TESTS.find((test) => cells.some(test));
  const [phrase, rival] = cells.flatMap((name, at) => (fits?.(name) ? [at] : []));
  if (phrase === undefined || rival !== undefined) return whichColumn(header);
  return accept({ phrase, category, width: cells.length, header, start: line });
}

/** Without a header the puzzle comes first and then its category, unless the cells show otherwise. */
export function guessColumns(rows: readonly Row[]): Result<Columns, PackRefusal> {
  const full = rows.filter(isFull);
  const width = usualWidth(full);
  const worded = Array.from({ length: Math.min(width, 30) }, (_, at) => ({ at, cells: column(full, at) })).filter(
    ({ cells }) => share(cells, (cell) => /\p{L}{2}/u.test(cell)) >= 0.5,
  );
  const phrase = worded.find(({ cells }) => !holdsCategories(cells)) ?? worded[0];
  const others = worded.filter((other) => other !== phrase);
  const category = others.find(({ cells }) => cells.some(isUsualCategory)) ?? others[0];

  const [first] = full;
  const longer = others.filter(({ cells }) => phrase && meanLength(cells) > 1.5 * meanLength(phrase.cells));
  const rival = longer.some((other) => !holdsCategories(other.cells) && (other === category || phrase?.at === 0));
  const settled = category && holdsCategories(category.cells) && category.at === (phrase?.at ?? 0) + 1;
  if (first && rival && !settled) return whichColumn(first);

  const titled = first && full.length > 1 && rows.every((row) => row.line < first.line || isFull(row));
  const start = titled && rows.indexOf(first) < Math.min(full.length, 4) ? first.line : 0;
  return accept({ phrase: phrase?.at ?? 0, category: category?.at ?? -1, width, header: null, start });
}

function whichColumn({ line, text }: Row): Result<never, PackRefusal> {
  return refuse({ code: 'which-column', line, text: excerpt(text) });
}

function isFull(row: Row): boolean {
  return row.cells.filter((cell) => cell !== '').length > 1;
}

function column(rows: readonly Row[], at: number): string[] {
  return rows.map((row) => row.cells[at] ?? '').filter((cell) => cell !== '');
}

function holdsCategories(cells: readonly string[]): boolean {
  const distinct = new Set(cells.map(bare)).size;
  return share(cells, isUsualCategory) >= 0.3 || (cells.length > 2 && distinct <= 0.7 * cells.length);
}

function meanLength(cells: readonly string[]): number {
  return cells.join('').length / Math.max(cells.length, 1);
}

function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map((row) => row.cells.length).sort((a, b) => a - b);
  return widths[Math.floor((widths.length - 1) / 2)] ?? Number.POSITIVE_INFINITY;
}

/** What anyone can see of a tile: its glyph, a space, or null while it is hidden. */
export type Face = string | null;

/** A tile's place in the puzzle, or the mark that says a word goes on in the next row. */
export type Cell = number | 'continued';

export interface TileRow {
  /** 12 for the top and bottom rows, 14 for the others. */
  width: number;
  /** How many empty squares stand before the first cell. */
  indent: number;
  cells: Cell[];
}

export const COLUMNS = 14;
const EDGE_COLUMNS = 12;
const USUAL_ROWS = 4;

/** A run of cells that cannot be broken, and the space before it, if there is one. */
interface Piece {
  space: number | null;
  cells: Cell[];
}

/** The rows of the board from top to bottom, empty ones included: four, or more for a long puzzle. */
export function layOut(faces: readonly Face[]): TileRow[] {
  const pieces = piecesOf(faces);
  const middle = wrap(pieces, [COLUMNS, COLUMNS]);
  if (middle) return centre([[], ...middle, []]);
  for (let count = USUAL_ROWS; ; count++) {
    const lines = wrap(pieces, widths(count));
    if (lines) return centre(lines);
  }
}

function widths(rows: number): number[] {
  return [EDGE_COLUMNS, ...Array<number>(rows - 2).fill(COLUMNS), EDGE_COLUMNS];
}

function centre(lines: Cell[][]): TileRow[] {
  return widths(lines.length).map((width, row) => {
    const cells = lines[row] ?? [];
    return { width, indent: Math.floor((width - cells.length) / 2), cells };
  });
}

function piecesOf(faces: readonly Face[]): Piece[] {
  let piece: Piece = { space: null, cells: [] };
  const pieces = [piece];
  faces.forEach((face, index) => {
    if (face !== ' ' && piece.cells.length === COLUMNS) {
      piece = { space: null, cells: piece.cells.splice(-1, 1, 'continued') };
      pieces.push(piece);
    }
    if (face !== ' ') piece.cells.push(index);
    if (face !== null && ' -‐‑–—'.includes(face)) {
      piece = { space: face === ' ' ? index : null, cells: [] };
      pieces.push(piece);
    }
  });
  return pieces.filter(({ cells }) => cells.length > 0);
}

/** Fills rows of the given widths in order, or gives null if the pieces do not fit. */
function wrap(pieces: readonly Piece[], rowWidths: readonly number[]): Cell[][] | null {
  let next = 0;
  const lines = rowWidths.map((width) => {
    const line: Cell[] = [];
    for (let piece = pieces[next]; piece; piece = pieces[++next]) {
      const cells = line.length > 0 && piece.space !== null ? [piece.space, ...piece.cells] : piece.cells;
      if (line.length + cells.length > width) break;
      line.push(...cells);
    }
    return line;
  });
  return next === pieces.length ? lines : null;
}

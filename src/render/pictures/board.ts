import { type Cell, type Face, layOut, type TileRow } from '../../engine/layout.ts';
import type { Language } from '../../languages/language.ts';
import { cacheOf } from '../../runtime/cache.ts';
import { arcOf } from './arc.ts';
import { inFont } from './font.ts';
import { lights } from './lights.ts';
import { COLOURS } from './palette.ts';
import { type Band, bandOf, pngOf } from './png.ts';
import { CONTINUED, confetti, DARK, type Square, tile, UNUSED } from './tiles.ts';
import type { WheelScene } from './wheel.ts';

const { ivory, gold, aqua } = COLOURS;

export interface BoardScene {
  faces: readonly Face[];
  /** The places in `faces` of the tiles just turned. */
  fresh: readonly number[];
  /** In the order of calling. */
  called: readonly string[];
  solved: boolean;
  wheel: WheelScene | null;
}

/** The inks after this one are the rows'. */
const USUAL_INK = 0;

/** Compressing a whole board would cost more than the rest of a move, and a move changes only a row or two. */
const drawnRows = cacheOf<Band>(512);

/** Whether the bundled font has every glyph that is showing. */
export function canDraw(faces: readonly Face[]): boolean {
  return faces.every((face) => face === null || inFont(face));
}

/** The board as a PNG. */
export function drawBoard(language: Language, scene: BoardScene): Buffer {
  const bulbs = lights(scene.solved ? 'party' : 'quiet');
  const rows = layOut(scene.faces);
  const bands = rows.map((row, place) => {
    const squares = squaresOf(scene, row, place);
    return drawnRows(squares.map(({ number }) => number).join(), () => bandOf(...squares.map(({ patch }) => patch())));
  });
  const usual = scene.solved ? gold : ivory;
  const inks = [usual, ...rows.map((row) => (freshIn(scene, row).length > 0 ? aqua : usual))];
  return pngOf([bulbs, ...bands, scene.wheel ? arcOf(language, scene.wheel) : bulbs], inks);
}

function squaresOf(scene: BoardScene, row: TileRow, place: number): Square[] {
  const { faces, solved } = scene;
  const newest = newestIn(scene, row);
  const squares = Array<Square>(row.width).fill(UNUSED);
  if (solved) for (const column of squares.keys()) squares[column] = confetti(place, column);
  row.cells.forEach((cell, at) => {
    const column = row.indent + at;
    if (cell === 'continued') squares[column] = CONTINUED;
    else if (faces[cell] === ' ') squares[column] = solved ? DARK : UNUSED;
    else squares[column] = tile(faces[cell] ?? null, newest.includes(cell) ? place + 1 : USUAL_INK);
  });
  return squares;
}

function freshIn({ fresh, solved }: BoardScene, { cells }: TileRow): readonly number[] {
  return solved ? [] : fresh.filter((cell) => cells.includes(cell));
}

/**
 * A row's newest tiles are in an ink of its own, and stay so once they are no longer fresh. Then only the palette
 * changes, which spares a third of all compressing.
 */
function newestIn(scene: BoardScene, row: TileRow): readonly Cell[] {
  const fresh = freshIn(scene, row);
  if (fresh.length > 0) return fresh;
  const shown = row.cells.map((cell) => cell !== 'continued' && scene.faces[cell]);
  const last = scene.called.findLast((letter) => shown.includes(letter));
  return row.cells.filter((_, at) => shown[at] === last);
}

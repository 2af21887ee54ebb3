import { type Face, layOut, type TileRow } from '../../engine/layout.ts';
import type { Language } from '../../languages/language.ts';
import { cacheOf } from '../../runtime/cache.ts';
import { arcOf } from './arc.ts';
import { inFont } from './font.ts';
import { lights } from './lights.ts';
import { type Band, bandOf, pngOf } from './png.ts';
import { CONTINUED, confetti, DARK, type Square, tile, UNUSED } from './tiles.ts';
import type { WheelScene } from './wheel.ts';

export interface BoardScene {
  faces: readonly Face[];
  /** The places in `faces` of the tiles just turned. */
  fresh: readonly number[];
  solved: boolean;
  wheel: WheelScene | null;
}

/** Compressing a whole board would cost more than the rest of a move, and a move changes only a row or two. */
const drawnRows = cacheOf<Band>(512);

/** Whether the bundled font has every glyph that is showing. */
export function canDraw(faces: readonly Face[]): boolean {
  return faces.every((face) => face === null || inFont(face));
}

/** The board as a PNG. */
export function drawBoard(language: Language, scene: BoardScene): Buffer {
  const bulbs = lights(scene.solved ? 'party' : 'quiet');
  const rows = layOut(scene.faces).map((row, place) => {
    const squares = squaresOf(scene, row, place);
    return drawnRows(squares.map(({ number }) => number).join(), () => bandOf(...squares.map(({ patch }) => patch())));
  });
  return pngOf([bulbs, ...rows, scene.wheel ? arcOf(language, scene.wheel) : bulbs]);
}

function squaresOf({ faces, fresh, solved }: BoardScene, { width, indent, cells }: TileRow, place: number): Square[] {
  return Array.from({ length: width }, (_, column) => {
    const cell = cells[column - indent];
    if (cell === undefined) return solved ? confetti(place, column) : UNUSED;
    if (cell === 'continued') return CONTINUED;
    const face = faces[cell] ?? null;
    if (face === ' ') return solved ? DARK : UNUSED;
    if (solved) return tile(face, 'solved');
    return tile(face, fresh.includes(cell) ? 'fresh' : 'plain');
  });
}

import { type Face, layOut, type Row } from '../../engine/layout.ts';
import { arcOf } from './arc.ts';
import { cacheOf } from './cache.ts';
import { inFont } from './font.ts';
import { PARTY_LIGHTS, QUIET_LIGHTS } from './lights.ts';
import { type Band, pngOf } from './png.ts';
import { rowOf, type Stamp } from './stamps.ts';
import { CONTINUED, confetti, DARK, tile, UNUSED } from './tiles.ts';

export interface BoardScene {
  faces: readonly Face[];
  /** The places in `faces` of the tiles just turned. */
  fresh: readonly number[];
  solved: boolean;
  /** The wheel under the board, at rest if `wedge` is null. */
  wheel: { round: number; wedge: number | null } | null;
}

/** A move changes a row or two, and the rest come from here. */
const drawnRows = cacheOf<Band>(512);

/** Whether the bundled font has every glyph that is showing. */
export function canDraw(faces: readonly Face[]): boolean {
  return faces.every((face) => face === null || inFont(face));
}

/** The board as a PNG. */
export function drawBoard(scene: BoardScene): Buffer {
  const lights = scene.solved ? PARTY_LIGHTS : QUIET_LIGHTS;
  const rows = layOut(scene.faces).map((row, place) => {
    const stamps = stampsOf(scene, row, place);
    return drawnRows(stamps.map((stamp) => stamp.id).join(), () => rowOf(stamps));
  });
  return pngOf([lights, ...rows, scene.wheel ? arcOf(scene.wheel.round, scene.wheel.wedge) : lights]);
}

function stampsOf({ faces, fresh, solved }: BoardScene, { width, indent, cells }: Row, place: number): Stamp[] {
  const stampAt = (column: number): Stamp => {
    const cell = cells[column - indent];
    if (cell === undefined) return solved ? confetti(place, column) : UNUSED;
    if (cell === 'continued') return CONTINUED;
    const face = faces[cell] ?? null;
    if (face === ' ') return solved ? DARK : UNUSED;
    if (solved) return tile(face, 'solved');
    return tile(face, fresh.includes(cell) ? 'fresh' : 'plain');
  };
  const stamps: Stamp[] = [];
  for (let column = 0; column < width; column++) stamps.push(stampAt(column));
  return stamps;
}

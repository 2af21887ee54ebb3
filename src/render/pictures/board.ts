import { type Face, layOut, type TileRow } from '../../engine/index.ts';
import type { Language } from '../../languages/language.ts';
import { cacheOf } from '../../runtime/cache.ts';
import { arcOf } from './arc.ts';
import { inFont } from './font.ts';
import { lights } from './lights.ts';
import { COLOURS } from './palette.ts';
import { type Band, bandOf, type Patch, pngOf } from './png.ts';
import { type PrizeScene, prizeOf } from './prizes.ts';
import { arrow, confetti, gap, tile } from './tiles.ts';
import type { WheelScene } from './wheel.ts';

const { ivory, gold, aqua } = COLOURS;

export interface BoardScene {
  faces: readonly Face[];
  /** The places in `faces` of the tiles just turned. */
  fresh: readonly number[];
  solved: boolean;
  category?: string;
  /** What is under the tiles. While it is 'turning' nothing is, since a picture of its own follows. */
  wheel: WheelScene | PrizeScene | 'turning' | null;
}

/** Rows are kept compressed, since a move changes only one or two of them. */
const drawnRows = cacheOf<Band>(512);

/** Whether the bundled font has every glyph that is showing. */
export function canDraw(faces: readonly Face[]): boolean {
  return faces.every((face) => face === null || inFont(face));
}

/** The board as a PNG. */
export function drawBoard(language: Language, scene: BoardScene): Buffer {
  const mood = scene.solved ? 'party' : 'quiet';
  const bands = layOut(scene.faces).map((row, place) =>
    drawnRows(keyOf(scene, row, place), () => bandOf(squaresOf(scene, row, place))),
  );
  const { wheel, category } = scene;
  if (wheel === null) bands.push(lights(mood));
  else if (wheel !== 'turning') bands.push('prize' in wheel ? prizeOf(language, wheel) : arcOf(language, wheel));
  return pngOf([lights(mood, category), ...bands]);
}

/** All that a row's look depends on. The marks are control characters, which no face is. */
function keyOf({ faces, fresh, solved }: BoardScene, { width, indent, cells }: TileRow, place: number): string {
  const looks = cells.map((cell) =>
    cell === 'continued' ? '\n' : (faces[cell] ?? '\0') + (fresh.includes(cell) ? '\r' : ''),
  );
  return [solved && place, width, indent, ...looks].join('\t');
}

function squaresOf({ faces, fresh, solved }: BoardScene, row: TileRow, place: number): Patch[] {
  return [...Array(row.width).keys()].map((column) => {
    const cell = row.cells[column - row.indent];
    if (cell === undefined) return solved ? confetti(place, column) : gap(false);
    if (cell === 'continued') return arrow();
    if (faces[cell] === ' ') return gap(solved);
    return tile(faces[cell] ?? null, solved ? gold : fresh.includes(cell) ? aqua : ivory);
  });
}

import type { Face } from '../../engine/board.ts';
import { cacheOf } from './cache.ts';
import { font } from './font.ts';
import { type Brush, CAPITAL_HEIGHT, disc, paint, plate, sparkle, write } from './paint.ts';
import { COLOURS, type Colour } from './palette.ts';
import { type Stamp, stampOf } from './stamps.ts';

const { night, dusk, haze, ivory, gold, aqua, coral, sky, pink } = COLOURS;

const WIDTH = 50;
const HEIGHT = 68;
const GAP = 3;
const LETTER_SIZE = 50;

export type Look = 'plain' | 'fresh' | 'solved';
const LOOKS: Record<Look, Colour> = { plain: ivory, fresh: aqua, solved: gold };

const tiles = cacheOf<Stamp>(512);

export function tile(face: Face, look: Look): Stamp {
  return tiles(look + (face ?? ''), () =>
    square((brush) => {
      plate(brush, [2, GAP, WIDTH - 4, HEIGHT - 2 * GAP], 8, LOOKS[look]);
      // Clipped to the tile, so that no accent strays into the gap between rows.
      brush.clip();
      if (face !== null) letter(brush, face);
    }),
  );
}

export const UNUSED = square((brush) => plate(brush, [2, GAP, WIDTH - 4, HEIGHT - 2 * GAP], 8, dusk));

/** An arrow that turns down to the next row, which cannot be taken for one of the puzzle's own hyphens. */
export const CONTINUED = square((brush) => {
  brush.strokeStyle = gold;
  brush.lineWidth = 6;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  brush.beginPath();
  brush.moveTo(8, 22);
  brush.arcTo(30, 22, 30, 48, 12);
  brush.lineTo(30, 48);
  brush.moveTo(19, 39);
  brush.lineTo(30, 50);
  brush.lineTo(41, 39);
  brush.stroke();
});

const CONFETTI = [
  square((brush) => sparkle(brush, 22, 26, 17, pink)),
  square((brush) => disc(brush, 32, 48, 4, haze)),
  square((brush) => sparkle(brush, 28, 40, 13, aqua)),
  square((brush) => disc(brush, 16, 18, 5, coral)),
  square((brush) => sparkle(brush, 25, 44, 19, gold)),
  square((brush) => disc(brush, 30, 24, 4, sky)),
  square((brush) => sparkle(brush, 20, 30, 10, ivory)),
];

export const DARK = square(() => {});

export function confetti(row: number, column: number): Stamp {
  return CONFETTI[(row * 3 + column * (row + 2)) % CONFETTI.length] ?? DARK;
}

function square(draw: (brush: Brush) => void): Stamp {
  return stampOf(paint(WIDTH, HEIGHT, draw));
}

function letter(brush: Brush, glyph: string): void {
  brush.font = font(LETTER_SIZE);
  const aboveMiddle = brush.measureText(glyph).actualBoundingBoxAscent - (LETTER_SIZE * CAPITAL_HEIGHT) / 2;
  const headroom = HEIGHT / 2 - GAP - 2;
  // A letter with stacked accents, such as Ế, sits lower to make room for them.
  const y = HEIGHT / 2 + Math.max(0, aboveMiddle - headroom);
  write(brush, glyph, { x: WIDTH / 2, y, size: LETTER_SIZE, colour: night, room: WIDTH - 8 });
}

import type { Language } from '../../languages/language.ts';
import { legible } from './lettering.ts';
import { lights } from './lights.ts';
import { type Brush, plate, sparkle, write } from './paint.ts';
import { COLOURS } from './palette.ts';
import { paintBand, pngOf, WIDTH } from './png.ts';

export interface Step {
  name: string;
  /** From 1 to 3. Equal money shares a place, and a height. */
  place: number;
  money: number;
}

const { night, ivory, gold, aqua, pink, sky, coral } = COLOURS;

const HEIGHT = 300;
const STEP_WIDTH = WIDTH / 3 - 16;
const STEP_HEIGHTS = [200, 160, 124];
const STEP_COLOURS = [gold, sky, coral];
/** From the middle, in steps' widths: the winner, then left, then right. */
const OFFSETS = [[0], [0.5, -0.5], [0, -1, 1]];
const LONGEST_NAME = 12;

/** The first one, two or three of a party as a PNG. */
export function drawPodium(language: Language, steps: readonly Step[]): Buffer {
  const stage = paintBand(HEIGHT, (brush) => {
    for (const [index, colour] of [pink, aqua, gold, pink, aqua, gold].entries()) {
      sparkle(brush, (WIDTH * (index + 0.5)) / 6, index % 2 === 0 ? 16 : 26, 13, colour);
    }
    for (const [index, step] of steps.entries()) {
      drawStep(brush, language, step, WIDTH / 2 + (OFFSETS[steps.length - 1]?.[index] ?? 0) * (STEP_WIDTH + 10));
    }
  });
  return pngOf([lights('party'), stage, lights('party')]);
}

function drawStep(brush: Brush, { say }: Language, { name, place, money }: Step, x: number): void {
  const height = STEP_HEIGHTS[place - 1] ?? 0;
  const top = HEIGHT - 4 - height;
  const room = STEP_WIDTH - 12;
  plate(brush, [x - STEP_WIDTH / 2, top, STEP_WIDTH, height], 14, STEP_COLOURS[place - 1] ?? gold);
  write(brush, String(place), { x, y: top + 38, size: 60, colour: night });
  write(brush, say('wedge-money', { money }), { x, y: top + 94, size: 40, colour: night, room });
  // A name that the font cannot write is in the table beside the picture.
  const text = legible(name) ?? '';
  const shown = text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME - 1).trimEnd()}…` : text;
  write(brush, shown, { x, y: top - 28, size: 40, colour: ivory, room });
}

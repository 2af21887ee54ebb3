import { cacheOf } from '../../runtime/cache.ts';
import { type Brush, disc } from './paint.ts';
import { COLOURS } from './palette.ts';
import { type Band, paintBand, WIDTH } from './png.ts';

const { haze, gold, aqua, pink, coral } = COLOURS;

const HEIGHT = 20;
const SPACING = 25;

const strings = cacheOf<Band>(2);

type Mood = 'quiet' | 'party';

/** The string of bulbs above and below a picture. */
export function lights(mood: Mood): Band {
  return strings(mood, () => paintBand(HEIGHT, (brush) => drawBulbs(brush, mood)));
}

function drawBulbs(brush: Brush, mood: Mood): void {
  const [radius, colours] = mood === 'party' ? [6, [gold, pink, aqua, coral]] : [3.5, [haze]];
  for (let bulb = 0; bulb < 28; bulb++) {
    disc(brush, WIDTH / 2 + (bulb - 13.5) * SPACING, HEIGHT / 2, radius, colours[bulb % colours.length] ?? gold);
  }
}

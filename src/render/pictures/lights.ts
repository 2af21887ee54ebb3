import { disc, paint } from './paint.ts';
import { COLOURS, type Colour } from './palette.ts';
import { type Band, bandOf, WIDTH } from './png.ts';

const { haze, gold, aqua, pink, coral } = COLOURS;

const HEIGHT = 20;
const SPACING = 25;

function lights(radius: number, colours: readonly Colour[]): Band {
  return bandOf(
    paint(WIDTH, HEIGHT, (brush) => {
      for (let bulb = 0; bulb < 28; bulb++) {
        disc(brush, WIDTH / 2 + (bulb - 13.5) * SPACING, HEIGHT / 2, radius, colours[bulb % colours.length] ?? gold);
      }
    }),
  );
}

/** The strings of bulbs above and below a picture. */
export const QUIET_LIGHTS = lights(3.5, [haze]);
export const PARTY_LIGHTS = lights(6, [gold, pink, aqua, coral]);

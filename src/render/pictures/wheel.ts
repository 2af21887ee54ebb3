import type { Wedge } from '../../engine/wedges.ts';
import type { Language } from '../../languages/language.ts';
import type { Brush } from './paint.ts';
import { COLOURS, type Colour } from './palette.ts';

const { night, ivory, gold, coral, sky, pink, mint, violet, crimson } = COLOURS;

const CASH = [sky, coral, mint, pink];

/** A wedge as it is painted. */
export interface Slice {
  colour: Colour;
  ink: Colour;
  label: string;
  /** A second line, where the label alone would not say what the wedge is. */
  note?: string;
}

/** A round's wedges, and the place of the one that was hit, or null while the wheel is at rest. */
export interface WheelScene {
  wedges: readonly Wedge[];
  hit: number | null;
}

export function slicesOf(language: Language, { wedges, hit }: WheelScene): Slice[] {
  if (hit !== null && !wedges[hit]) throw new RangeError(`The wheel has no wedge ${hit}`);
  return wedges.map((wedge, place) => sliceOf(language, wedge, place));
}

/** Two wheels with the same name look the same. */
export function nameOf({ code }: Language, { wedges, hit }: WheelScene): string {
  return `${code} ${hit} ${wedges.map((wedge) => wedge.kind.charAt(0) + ('value' in wedge ? wedge.value : ''))}`;
}

function sliceOf({ say }: Language, wedge: Wedge, place: number): Slice {
  const sum = (money: number): string => say('wedge-money', { money });
  switch (wedge.kind) {
    case 'cash':
      return { colour: CASH[place % CASH.length] ?? sky, ink: night, label: sum(wedge.value) };
    case 'top':
      return { colour: gold, ink: night, label: sum(wedge.value), note: say('wedge-top') };
    case 'mystery':
      return { colour: violet, ink: ivory, label: sum(wedge.value), note: say('wedge-mystery') };
    case 'bankrupt':
      return { colour: crimson, ink: ivory, label: say('wedge-bankrupt') };
    case 'lose-turn': {
      const [label = '', note] = say('wedge-lose-turn').split('\n');
      return { colour: ivory, ink: night, label, note };
    }
  }
}

/** Fills a wedge of a wheel whose centre is the origin, `turn` wedges of `angle` clockwise from the top. */
export function fillSlice(brush: Brush, turn: number, angle: number, radius: number, colour: Colour): void {
  const middle = turn * angle - Math.PI / 2;
  brush.beginPath();
  brush.moveTo(0, 0);
  brush.arc(0, 0, radius, middle - angle / 2, middle + angle / 2);
  brush.closePath();
  brush.fillStyle = colour;
  brush.fill();
}

/** A pointer that hangs from `top` and is `size` long. */
export function pointer(brush: Brush, x: number, top: number, size: number, colour: Colour): void {
  brush.beginPath();
  brush.moveTo(x - size * 0.6, top);
  brush.lineTo(x + size * 0.6, top);
  brush.lineTo(x, top + size);
  brush.closePath();
  brush.lineJoin = 'round';
  brush.lineWidth = size / 4;
  brush.strokeStyle = night;
  brush.stroke();
  brush.fillStyle = colour;
  brush.fill();
}

import { type Wedge, wedgesOf } from '../../engine/wedges.ts';
import { dollars } from '../markdown.ts';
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

export const SLICE_ANGLE = (2 * Math.PI) / wedgesOf(1).length;

export function slicesOf(round: number): Slice[] {
  return wedgesOf(round).map(sliceOf);
}

export function sliceAt(round: number, wedge: number): Slice {
  const slice = slicesOf(round)[wedge];
  if (!slice) throw new RangeError(`The wheel has no wedge ${wedge}`);
  return slice;
}

function sliceOf(wedge: Wedge, place: number): Slice {
  switch (wedge.kind) {
    case 'cash':
      return { colour: CASH[place % CASH.length] ?? sky, ink: night, label: dollars(wedge.value) };
    case 'top':
      return { colour: gold, ink: night, label: dollars(wedge.value), note: 'TOP PRIZE' };
    case 'mystery':
      return { colour: violet, ink: ivory, label: dollars(wedge.value), note: 'MYSTERY' };
    case 'bankrupt':
      return { colour: crimson, ink: ivory, label: 'BANKRUPT' };
    case 'lose-turn':
      return { colour: ivory, ink: night, label: 'LOSE', note: 'A TURN' };
  }
}

/** Fills a wedge of a wheel whose centre is the origin, `turn` wedges clockwise from the top. */
export function fillSlice(brush: Brush, turn: number, radius: number, colour: Colour): void {
  const middle = turn * SLICE_ANGLE - Math.PI / 2;
  brush.beginPath();
  brush.moveTo(0, 0);
  brush.arc(0, 0, radius, middle - SLICE_ANGLE / 2, middle + SLICE_ANGLE / 2);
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

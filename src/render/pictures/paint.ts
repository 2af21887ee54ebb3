import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { font } from './font.ts';
import { COLOURS, type Colour, matcherOf, PALETTE } from './palette.ts';

export type Brush = SKRSContext2D;

/** Places in the palette, line by line. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export interface Lettering {
  x: number;
  /** The middle of the capitals. */
  y: number;
  size: number;
  colour: Colour;
  /** Wider text is condensed to this width. */
  room?: number;
  align?: 'left' | 'center' | 'right';
}

export const CAPITAL_HEIGHT = 0.7;

const inPalette = matcherOf(PALETTE);

export function paint(width: number, height: number, draw: (brush: Brush) => void, match = inPalette): Bitmap {
  const canvas = createCanvas(width, height);
  const brush = canvas.getContext('2d');
  brush.fillStyle = COLOURS.night;
  brush.fillRect(0, 0, width, height);
  draw(brush);
  return { width, height, pixels: match(canvas.data()) };
}

export function write(brush: Brush, text: string, { x, y, size, colour, room, align = 'center' }: Lettering): void {
  brush.font = font(size);
  brush.textAlign = align;
  brush.fillStyle = colour;
  brush.fillText(text, x, Math.round(y + (size * CAPITAL_HEIGHT) / 2), room);
}

export function disc(brush: Brush, x: number, y: number, radius: number, colour: Colour): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fillStyle = colour;
  brush.fill();
}

export function plate(
  brush: Brush,
  box: [x: number, y: number, w: number, h: number],
  radius: number,
  colour: Colour,
): void {
  brush.beginPath();
  brush.roundRect(...box, radius);
  brush.fillStyle = colour;
  brush.fill();
}

/** A star with four points. */
export function sparkle(brush: Brush, x: number, y: number, radius: number, colour: Colour): void {
  brush.beginPath();
  brush.moveTo(x, y - radius);
  brush.quadraticCurveTo(x, y, x + radius, y);
  brush.quadraticCurveTo(x, y, x, y + radius);
  brush.quadraticCurveTo(x, y, x - radius, y);
  brush.quadraticCurveTo(x, y, x, y - radius);
  brush.fillStyle = colour;
  brush.fill();
}

export function dollars(amount: number): string {
  return `$${amount.toLocaleString('en-US')}`;
}

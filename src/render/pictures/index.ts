import { WHEEL, wedgesOf } from '../../engine/wedges.ts';
import { english } from '../../languages/language.ts';
import { type BoardScene, drawBoard as board } from './board.ts';
import { drawSpin as spin } from './spin.ts';
import { type Standing, drawStandings as standings } from './standings.ts';

export { canDraw } from './board.ts';
export { legible, type Standing } from './standings.ts';

export function drawBoard({
  wheel,
  ...scene
}: Omit<BoardScene, 'wheel'> & { wheel: { round: number; wedge: number | null } | null }): Buffer {
  return board(english(), { ...scene, wheel: wheel && { wedges: wedgesOf(wheel.round, WHEEL), hit: wheel.wedge } });
}

export function drawSpin(round: number, hit: number): Buffer {
  return spin(english(), { wedges: wedgesOf(round, WHEEL), hit });
}

export function drawStandings(rows: readonly Standing[]): Buffer {
  return standings(english(), rows);
}

export type Wedge =
  | { kind: 'cash'; value: number }
  | { kind: 'top'; value: number }
  | { kind: 'mystery'; value: number }
  | { kind: 'bankrupt' }
  | { kind: 'lose-turn' };

const MYSTERY_ROUND = 2;
const MYSTERY_PLACE = 12;

// biome-ignore format: half a wheel a line
const FACE = [
  'top', 600, 700, 'bankrupt', 550, 800, 500, 650, 900, 'lose-turn', 500, 700,
  600, 850, 500, 'bankrupt', 650, 750, 550, 900, 500, 600, 800, 700,
] as const;

function topPrize(round: number): number {
  if (round === 1) return 2500;
  return round <= 3 ? 3500 : 5000;
}

/** The 24 wedges of a wheel round, clockwise. Rounds count from 1. */
export function wedgesOf(round: number): Wedge[] {
  return FACE.map((wedge, place) => {
    if (round === MYSTERY_ROUND && place === MYSTERY_PLACE) return { kind: 'mystery', value: 1000 };
    if (wedge === 'top') return { kind: 'top', value: topPrize(round) };
    return typeof wedge === 'number' ? { kind: 'cash', value: wedge } : { kind: wedge };
  });
}

import { randomInt } from 'node:crypto';
import type { Puzzle } from '../engine/puzzle.ts';
import type { Act } from '../engine/state.ts';

/** In characters. A bonus round wants a puzzle up to this long, and a wheel round one at least this long. */
const MIDDLING = 16;

export function inCategory(puzzles: readonly Puzzle[], category: string | null): readonly Puzzle[] {
  return category === null ? puzzles : puzzles.filter((puzzle) => puzzle.category === category);
}

export function drawFrom(puzzles: readonly Puzzle[], act: Act['kind']): Puzzle {
  const pool = suitedTo(puzzles, act);
  const puzzle = pool[randomInt(Math.max(1, pool.length))];
  if (!puzzle) throw new RangeError('There is no puzzle to draw');
  return puzzle;
}

function suitedTo(puzzles: readonly Puzzle[], act: Act['kind']): readonly Puzzle[] {
  if (act === 'bonus') {
    const shortest = puzzles.reduce((length, { phrase }) => Math.min(length, phrase.length), Infinity);
    return puzzles.filter(({ phrase }) => phrase.length <= Math.max(MIDDLING, shortest));
  }
  const long = act === 'wheel' ? puzzles.filter(({ phrase }) => phrase.length >= MIDDLING) : [];
  return long.length > 0 ? long : puzzles;
}

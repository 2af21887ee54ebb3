import type { Grid } from './grid.ts';
import type { Face } from './layout.ts';
import { type Alphabet, type Letter, tilesOf } from './letters.ts';

/** What anyone may see of a puzzle in play. */
export interface GridView {
  category: string;
  /** The name of the member who suggested it. */
  author: string | null;
  faces: Face[];
  fresh: number[];
  called: Letter[];
  wrong: string[];
}

/** A puzzle whose round is over. */
export interface AnswerView extends GridView {
  answer: string;
}

/** The letters that may be called right now. */
export interface Offer {
  consonants: Letter[];
  vowels: Letter[];
}

export function gridView({ puzzle, turned, fresh, called, wrong }: Grid, alphabet: Alphabet): GridView {
  const faces = tilesOf(puzzle.phrase, alphabet).map(({ glyph, letter }, place) =>
    letter && !turned.includes(place) ? null : glyph,
  );
  return { category: puzzle.category, author: puzzle.author?.name ?? null, faces, fresh, called, wrong };
}

export function answerView(grid: Grid, alphabet: Alphabet): AnswerView {
  const faces = tilesOf(grid.puzzle.phrase, alphabet).map((tile) => tile.glyph);
  return { answer: faces.join(''), ...gridView(grid, alphabet), faces, fresh: [], wrong: [] };
}

export function offerOf(alphabet: Alphabet, used: readonly Letter[], consonants = true, vowels = true): Offer {
  return {
    consonants: consonants ? [...alphabet.consonants].filter((letter) => !used.includes(letter)) : [],
    vowels: vowels ? [...alphabet.vowels].filter((letter) => !used.includes(letter)) : [],
  };
}

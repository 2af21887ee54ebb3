import type { Face } from '../engine/layout.ts';
import { type Letter, lettersOf } from '../engine/letters.ts';
import {
  letterAt,
  letterBits,
  STRANGER,
  shapeOf,
  type Vocabulary,
  type WordId,
} from '../languages/vocabulary/model.ts';
import { leaningOf } from './themes.ts';

/** What a player has to go on. */
export interface Clues {
  category: string;
  faces: readonly Face[];
  /** The letters that a hidden tile could be. */
  possible: readonly Letter[];
}

/** One word of the board, and the known words that fit it. */
export interface Slot {
  length: number;
  /** Where its hidden tiles are: on the board, and in a word's spelling. */
  blanks: { place: number; offset: number }[];
  ids: WordId[];
  /** How well each word suits this slot, its neighbours aside. */
  fits: number[];
}

/** A run of tiles, or an ampersand. `text` has `_` for a hidden tile, and an ending keeps its apostrophe. */
interface Pattern {
  start: number;
  text: string;
}

// biome-ignore format: a table
const PER_THOUSAND: Record<Letter, number> = {
  A: 82, B: 17, C: 33, D: 38, E: 118, F: 20, G: 24, H: 46, I: 73, J: 2, K: 10, L: 45, M: 26,
  N: 68, O: 75, P: 23, Q: 1, R: 65, S: 65, T: 84, U: 30, V: 11, W: 19, X: 2, Y: 21, Z: 2,
};
const MOST_CANDIDATES = 1000;
/** Shared by the words of a long puzzle, to bound the time that a decision takes. */
const CANDIDATES_IN_ALL = 3000;
const LENGTH_CHANCE = 0.1;
const BLANK = '_'.charCodeAt(0);

/** Roughly the share of English text that some letters make up. */
export function commonness(letters: readonly Letter[]): number {
  return letters.reduce((sum, letter) => sum + (PER_THOUSAND[letter] ?? 0), 0) / 1000;
}

export function slotsOf(clues: Clues, vocabulary: Vocabulary, wordsKnown: number): Slot[] {
  const patterns = patternsOf(clues.faces);
  const most = Math.min(MOST_CANDIDATES, CANDIDATES_IN_ALL / patterns.length);
  const possible = letterBits(clues.possible.join('').toLowerCase());

  return patterns.map(({ start, text }, index) => {
    const blanks = [...text.matchAll(/_/g)].map(({ index: offset }) => ({ place: start + offset, offset }));
    const ids = matches(vocabulary, text, possible, text.startsWith("'") ? Infinity : wordsKnown, most);
    const fits = ids.map(leaningOf(vocabulary, clues.category, index === 0, index === patterns.length - 1));
    ids.push(STRANGER);
    fits.push(strangerFit(text, clues.possible));
    return { length: text.length, blanks, ids, fits };
  });
}

function matches(
  vocabulary: Vocabulary,
  pattern: string,
  possible: number,
  wordsKnown: number,
  most: number,
): WordId[] {
  const { ids, letters } = vocabulary.shelves.get(shapeOf(pattern)) ?? { ids: [], letters: [] };
  const shown = letterBits(pattern);
  const absent = ~(pattern.includes('_') ? shown | possible : shown);
  const found: WordId[] = [];
  for (let index = 0; index < ids.length && found.length < most; index++) {
    const bits = letters[index] ?? 0;
    if ((bits & shown) !== shown || bits & absent) continue;
    const id = ids[index] ?? STRANGER;
    if (id > wordsKnown) break;
    if (shown === 0 || fitsPattern(vocabulary.spellings[id] ?? '', pattern, possible)) found.push(id);
  }
  return found;
}

function patternsOf(faces: readonly Face[]): Pattern[] {
  const line = faces.map(symbolOf).join('');
  return [...line.matchAll(/\b'[a-z_]{1,2}\b|[a-z_]+|&/g)].map(({ 0: text, index }) => ({
    start: index,
    text: text === '&' ? 'and' : text,
  }));
}

function symbolOf(face: Face): string {
  if (face === null) return '_';
  if (face === '&') return face;
  return /^['’‘ʼ]$/.test(face) ? "'" : (lettersOf(face)[0]?.toLowerCase() ?? ' ');
}

function fitsPattern(spelling: string, pattern: string, possible: number): boolean {
  for (let offset = 0; offset < pattern.length; offset++) {
    const shown = pattern.charCodeAt(offset);
    if (shown === BLANK ? !(possible & (1 << letterAt(spelling, offset))) : shown !== spelling.charCodeAt(offset)) {
      return false;
    }
  }
  return true;
}

/** The chance that an unknown word, as a string of random letters, would look like this. */
function strangerFit(pattern: string, possible: readonly Letter[]): number {
  const hidden = commonness(possible);
  const chanceOf = (symbol: string): number => (symbol === '_' ? hidden : commonness(lettersOf(symbol)) || 1);
  return [...pattern].reduce((chance, symbol) => chance * chanceOf(symbol), LENGTH_CHANCE);
}

/** A word's place in `Vocabulary.spellings`, where the commonest come first. */
export type WordId = number;

/** Stands for every word that a computer does not know. */
export const STRANGER: WordId = 0;
export const MOST_WORDS = 100_000;
export const RUNS_A_WORD = 8;
const SMALL_A = 'a'.charCodeAt(0);

/** All that a computer player knows: a language, and no puzzles. */
export interface Vocabulary {
  spellings: string[];
  /** How often each word comes up. */
  chances: Float32Array;
  shelves: Map<string, Shelf>;
  pairs: Pairs;
  topics: Topics;
  /** How readily each word closes a phrase, where 1 is usual: `the` hardly ever does. */
  closings: Float32Array;
}

/** The words of one shape, commonest first, and the letters in each as bits. */
export interface Shelf {
  ids: Uint32Array;
  letters: Int32Array;
}

/**
 * The chance that one word follows another is the pair's own chance, if it is listed, plus the first word's `spare`
 * times the second's chance anywhere. The pairs are kept in runs, each from its `starts` up to the next.
 */
export interface Pairs {
  starts: Uint32Array;
  followers: Uint32Array;
  chances: Float32Array;
  spare: Float32Array;
}

export type Topic = 'noun' | 'food' | 'person' | 'place' | 'creature' | 'object' | 'event';

/** For each topic and word, how much of the word's use is on that topic, from 0 to 1. */
export type Topics = Record<Topic, Float32Array>;

/** The run of a word's followers of one length. The shortest share a run, as do the longest. */
export function runOf(first: WordId, length: number): number {
  return first * RUNS_A_WORD + Math.min(Math.max(length - 2, 0), RUNS_A_WORD - 1);
}

/** Words of one shape look alike while hidden. */
export function shapeOf(word: string): string {
  return word.startsWith("'") ? `'${word.length}` : `${word.length}`;
}

/** The place in the alphabet of one letter of a word. */
export function letterAt(spelling: string, offset: number): number {
  return spelling.charCodeAt(offset) - SMALL_A;
}

/** One bit for each small letter in a text. */
export function letterBits(text: string): number {
  let bits = 0;
  for (let offset = 0; offset < text.length; offset++) {
    if (letterAt(text, offset) >= 0) bits |= 1 << letterAt(text, offset);
  }
  return bits;
}

export function addTo(sums: Float32Array | Float64Array | Uint32Array, place: number, amount: number): void {
  sums[place] = (sums[place] ?? 0) + amount;
}

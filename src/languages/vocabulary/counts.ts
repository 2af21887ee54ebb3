import { type Alphabet, lettersIn, lettersOf } from '../../engine/letters.ts';
import { readList } from '../word-sources.ts';

/** By Zipf's law, the word of rank `n` makes up about this much of a text, divided by `n`. */
const ZIPF = 0.1;
const FIRST_RANK = 3;
/** The commonest words of talk, such as `yes` and `please`, are no commoner in puzzles than many others. */
const MOST_CHANCE = 3e-4;

/** How often each word comes up, as several sources are added together. */
export class Counts {
  readonly chances = new Map<string, number>();
  /** The subject of each word that has one. */
  readonly subjects = new Map<string, string>();
  readonly #alphabet: Alphabet;
  readonly #foreign: RegExp;

  constructor(alphabet: Alphabet) {
    this.#alphabet = alphabet;
    this.#foreign = new RegExp(`[^${lettersIn(alphabet).join('').toLowerCase()}']`, 'gu');
  }

  /** A word as its tiles are called, or null if it has a character that is not a letter. */
  spell(word: string): string | null {
    const spelling = word
      .toLowerCase()
      .replace(this.#foreign, (odd) => lettersOf(odd, this.#alphabet).join('').toLowerCase() || '?');
    return /\?|.'.|^'?$/.test(spelling) ? null : spelling;
  }

  add(word: string, chance: number, subject?: string): void {
    const spelling = this.spell(word);
    if (!spelling) return;
    this.chances.set(spelling, (this.chances.get(spelling) ?? 0) + chance);
    if (subject && !this.subjects.has(spelling)) this.subjects.set(spelling, subject);
  }

  addList(file: string, share: number, unranked = false): void {
    const list = readList(file);
    const total = list.reduce((sum, { count = 1 }) => sum + count, 0);
    for (const [place, { word, count, subject }] of list.entries()) {
      const byRank = Math.min(MOST_CHANCE, ZIPF / (FIRST_RANK + place));
      this.add(word, share * (count || unranked ? (count ?? 1) / total : byRank), subject);
    }
  }
}

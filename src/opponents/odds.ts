import { LATIN, type Letter, lettersIn } from '../engine/letters.ts';
import { addTo, letterAt, STRANGER } from '../languages/vocabulary/model.ts';
import type { Reading } from './reading.ts';
import { commonness } from './slots.ts';

const ALPHABET = lettersIn(LATIN);

/** What calling a letter is expected to bring. */
export interface Odds {
  letter: Letter;
  /** The chance that it turns any tile. */
  hit: number;
  tiles: number;
}

export function oddsOf({ clues, slots, vocabulary }: Reading, letters: readonly Letter[]): Odds[] {
  const tiles = new Float64Array(ALPHABET.length);
  const misses = new Float64Array(ALPHABET.length).fill(1);
  const possible = commonness(clues.possible);

  for (const { blanks, ids, chances } of slots) {
    const hits = new Float64Array(ALPHABET.length);
    ids.forEach((id, index) => {
      if (id === STRANGER) return;
      const chance = chances[index] ?? 0;
      const spelling = vocabulary.spellings[id] ?? '';
      let seen = 0;
      for (const { offset } of blanks) {
        const letter = letterAt(spelling, offset);
        addTo(tiles, letter, chance);
        if (!(seen & (1 << letter))) addTo(hits, letter, chance);
        seen |= 1 << letter;
      }
    });
    const strange = chances[ids.lastIndexOf(STRANGER)] ?? 0;
    for (const letter of clues.possible) {
      const place = ALPHABET.indexOf(letter);
      const share = commonness([letter]) / possible;
      addTo(tiles, place, strange * share * blanks.length);
      addTo(hits, place, strange * (1 - (1 - share) ** blanks.length));
      misses[place] = (misses[place] ?? 1) * (1 - (hits[place] ?? 0));
    }
  }
  return letters.map((letter) => {
    const place = ALPHABET.indexOf(letter);
    return { letter, hit: 1 - (misses[place] ?? 1), tiles: tiles[place] ?? 0 };
  });
}

/** The item with the highest score; the first of them in a tie. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

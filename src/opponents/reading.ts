import { type Clues, type Slot, slotsOf } from './slots.ts';
import type { Vocabulary } from './vocabulary/load.ts';
import { addTo } from './vocabulary/tally.ts';
import { MOST_WORDS, STRANGER, type WordId } from './vocabulary/words.ts';

export interface ReadSlot extends Slot {
  /** How well each word suits this slot and all that comes after it. */
  prospects: number[];
  /** The chance that each word is the right one, given the whole board. */
  chances: number[];
}

/** A computer's beliefs about a board. */
export interface Reading {
  clues: Clues;
  slots: ReadSlot[];
  vocabulary: Vocabulary;
}

/** A number for every word; all zeros between calls. */
const scratch = new Float64Array(MOST_WORDS);

/** Weighs each word by its neighbours on both sides: the forward-backward algorithm, over word pairs. */
export function readBoard(clues: Clues, vocabulary: Vocabulary, wordsKnown: number): Reading {
  const slots = slotsOf(clues, vocabulary, wordsKnown).map(
    (slot): ReadSlot => ({ ...slot, prospects: [], chances: [] }),
  );

  let after: ReadSlot | undefined;
  for (const slot of slots.toReversed()) {
    slot.prospects = shares(after ? times(slot.fits, chancesBefore(vocabulary, slot.ids, after)) : slot.fits);
    after = slot;
  }

  let before = { ids: [STRANGER], weights: [1] };
  for (const slot of slots) {
    const arrivals = chancesAfter(vocabulary, before.ids, before.weights, slot.ids);
    slot.chances = shares(times(arrivals, slot.prospects));
    before = { ids: slot.ids, weights: shares(times(arrivals, slot.fits)) };
  }
  return { clues, slots, vocabulary };
}

/** The chance of each of the `seconds` coming next, after a weighted mix of `firsts`. */
export function chancesAfter(vocabulary: Vocabulary, firsts: WordId[], weights: number[], seconds: WordId[]): number[] {
  const { starts, followers, chances, spare } = vocabulary.pairs;
  let spared = 0;
  firsts.forEach((first, index) => {
    const weight = weights[index] ?? 0;
    spared += weight * (spare[first] ?? 0);
    for (let pair = starts[first] ?? 0, end = starts[first + 1] ?? 0; pair < end; pair++) {
      addTo(scratch, followers[pair] ?? 0, weight * (chances[pair] ?? 0));
    }
  });
  const arrivals = seconds.map((id) => (scratch[id] ?? 0) + spared * (vocabulary.chances[id] ?? 0));
  scratch.fill(0);
  return arrivals;
}

/** How well each of the `firsts` leads into the next slot. */
function chancesBefore(vocabulary: Vocabulary, firsts: WordId[], next: ReadSlot): number[] {
  const { starts, followers, chances, spare } = vocabulary.pairs;
  let anywhere = 0;
  next.ids.forEach((id, index) => {
    const prospect = next.prospects[index] ?? 0;
    scratch[id] = prospect;
    anywhere += prospect * (vocabulary.chances[id] ?? 0);
  });
  const leads = firsts.map((first) => {
    let lead = anywhere * (spare[first] ?? 0);
    for (let pair = starts[first] ?? 0, end = starts[first + 1] ?? 0; pair < end; pair++) {
      lead += (chances[pair] ?? 0) * (scratch[followers[pair] ?? 0] ?? 0);
    }
    return lead;
  });
  for (const id of next.ids) scratch[id] = 0;
  return leads;
}

export function times(left: number[], right: number[]): number[] {
  return left.map((value, index) => value * (right[index] ?? 0));
}

/** Scales weights to add up to 1. */
export function shares(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  return weights.map((weight) => weight / total);
}

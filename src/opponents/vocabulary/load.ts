import { isBlocked } from '../blocklist.ts';
import { blendPairs, type Pairs } from './pairs.ts';
import { Tally } from './tally.ts';
import { readGlosses, readSenses, type Topics } from './wordnet.ts';
import { readWords, type Words } from './words.ts';

/** All that a computer player knows: English, and no puzzles. */
export interface Vocabulary extends Words {
  pairs: Pairs;
  topics: Topics;
  closings: Float32Array;
}

let loading: Promise<Vocabulary> | undefined;

/** Reads the vocabulary on first use, in slices short enough that other games go on. A failed load is tried again. */
export function loadVocabulary(): Promise<Vocabulary> {
  loading ??= readVocabulary().catch((cause: unknown) => {
    loading = undefined;
    throw new Error("The computer players' vocabulary could not be read", { cause });
  });
  return loading;
}

async function readVocabulary(): Promise<Vocabulary> {
  const words = await readWords();
  // The blocklist reads its own lists on first use, which must not fall in the middle of a decision.
  isBlocked('warm');
  const tally = new Tally();
  const topics = await readSenses(words, tally);
  const closings = await readGlosses(words, tally);
  const pairs = await blendPairs(words, tally);
  const { spellings, chances, shelves } = words;
  return { spellings, chances, shelves, pairs, topics, closings };
}

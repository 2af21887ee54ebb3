import type { Vocabulary } from './model.ts';
import { pairsOf, type Tally } from './pairs.ts';
import { readGlosses, readSenses } from './wordnet.ts';
import { readWords } from './words.ts';

/** Takes seconds, so it runs in the worker. */
export function buildVocabulary(): Vocabulary {
  const words = readWords();
  const tally: Tally = [];
  const topics = readSenses(words, tally);
  const closings = readGlosses(words, tally);
  const { spellings, chances, shelves } = words;
  return { spellings, chances, shelves, pairs: pairsOf(words, tally), topics, closings };
}

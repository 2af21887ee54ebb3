import { countPairs, readGlosses } from './glosses.ts';
import type { Vocabulary } from './model.ts';
import { pairsOf, type Tally } from './pairs.ts';
import { readSenses } from './wordnet.ts';
import { readWords } from './words.ts';

/** Takes seconds, so it runs in the worker. */
export function buildVocabulary(): Vocabulary {
  const glosses = readGlosses();
  const words = readWords(glosses);
  const tally: Tally = [];
  const topics = readSenses(words, tally);
  const closings = countPairs(glosses, words, tally);
  const { letters, spellings, chances, shelves } = words;
  return { letters, spellings, chances, shelves, pairs: pairsOf(words, tally), topics, closings };
}

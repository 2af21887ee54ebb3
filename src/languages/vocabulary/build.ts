import type { Alphabet } from '../../engine/letters.ts';
import type { WordSources } from '../word-sources.ts';
import { Counts } from './counts.ts';
import { addWordNet } from './english.ts';
import { addForms } from './hunspell.ts';
import { letterRunsOf } from './letter-runs.ts';
import type { Usage, Vocabulary } from './model.ts';
import { commonestOf, type Words } from './words.ts';

const OPENER_CHANCE = 0.06;
const OPENER_CLOSING = 0.05;

/** Takes seconds, so it runs in the worker. */
export function buildVocabulary(language: string, alphabet: Alphabet, sources: WordSources): Vocabulary {
  const counts = new Counts(alphabet);
  const openers = sources.openers?.split(' ').flatMap((word) => counts.spell(word) ?? []) ?? [];
  for (const { file, share, unranked } of sources.lists ?? []) counts.addList(file, share, unranked);
  for (const [place, opener] of openers.entries()) counts.add(opener, OPENER_CHANCE / (place + 2));
  if (sources.hunspell) addForms(counts, sources.hunspell);
  const learnUsage = sources.wordnet ? addWordNet(counts) : (words: Words) => plainUsage(words, openers);

  const words = commonestOf(counts.chances, alphabet);
  const { letters, spellings, chances, shelves } = words;
  const agreement = Object.entries(sources.agreement ?? {}).map(([first, next]): [RegExp, RegExp] => [
    new RegExp(first),
    new RegExp(next),
  ]);
  return {
    language,
    subjects: subjectsOf(words, counts),
    compounds: sources.compounds ?? false,
    agreement,
    letters,
    spellings,
    chances,
    shelves,
    letterRuns: letterRunsOf(words),
    ...learnUsage(words),
  };
}

function subjectsOf({ ids }: Words, { subjects }: Counts): Vocabulary['subjects'] {
  return [...new Set(subjects.values())].map((subject) => {
    const members = [...subjects].flatMap(([spelling, its]) => (its === subject && ids.get(spelling)) || []);
    return [new RegExp(subject, 'iu'), new Set(members)];
  });
}

/** Without running text to learn from, any word may follow any other. */
function plainUsage({ spellings }: Words, openers: string[]): Usage {
  const spare = new Float32Array(spellings.length).fill(1);
  const pairs = { starts: new Uint32Array(), followers: new Uint32Array(), chances: new Float32Array(), spare };
  const seldomLast = new Set(openers);
  const closings = Float32Array.from(spellings, (spelling) => (seldomLast.has(spelling) ? OPENER_CLOSING : 1));
  return { pairs, topics: null, closings };
}

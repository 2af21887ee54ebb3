import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** What may follow a listed stem and leave it the same word. Anything else makes another, as in `cockpit`. */
const ENDING = /^(\p{L}?(s|es|ed|er|ers|ing|y|ies))?$/u;

let check: ((words: string[]) => boolean) | undefined;

/** Whether a text holds a word or phrase from the English lists of `obscenity` or `naughty-words`. */
export function isBlocked(text: string): boolean {
  check ??= readLists();
  return check(wordsOf(text));
}

function readLists(): (words: string[]) => boolean {
  const obscenity: typeof import('obscenity') = require('obscenity');
  const entries: string[] = require('naughty-words/en.json');
  const listed = new Set(entries.map((entry) => wordsOf(entry).join(' ')));
  const longest = Math.max(...entries.map((entry) => wordsOf(entry).length));
  const stems = new obscenity.RegExpMatcher({
    ...obscenity.englishDataset.build(),
    ...obscenity.englishRecommendedTransformers,
  });

  const hasStem = (word: string): boolean =>
    stems
      .getAllMatches(word)
      .some(({ startIndex, endIndex }) => startIndex === 0 && ENDING.test(word.slice(endIndex + 1)));
  const opensEntry = (words: string[]): boolean =>
    words.some((_, last) => listed.has(words.slice(0, last + 1).join(' ')));
  return (words) => words.some((word, index) => opensEntry(words.slice(index, index + longest)) || hasStem(word));
}

/** An ampersand stays inside its word, or the listed `s&m` would be found in `it's M`. */
function wordsOf(text: string): string[] {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return bare.match(/[\p{L}\p{N}&]+|\p{Extended_Pictographic}/gu) ?? [];
}

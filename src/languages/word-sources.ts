import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dataOf } from './folders.ts';

/** What a language's `words.json` says. A file is in an installed package, or beside it if its name starts with `./`. */
export interface WordSources {
  /** Words, commonest first unless `unranked`, and the share of the language that each list speaks for. */
  lists?: { file: string; share: number; unranked?: boolean }[];
  /** A package with a Hunspell dictionary, for the inflected forms and rarer words that the lists lack. */
  hunspell?: string;
  /** For English: pairs of words, topics and contractions. */
  wordnet?: boolean;
  /** Whether words are freely joined into new ones, as in German. */
  compounds?: boolean;
  /** Articles and the like, commonest first, which seldom end a phrase. */
  openers?: string;
  /** Regular expressions. After a word that matches a key, the next should match its value. The first key counts. */
  agreement?: Record<string, string>;
  blocked?: {
    lists?: string[];
    /** Regular expressions that a whole word must match, in small letters and without accents. */
    patterns?: string[];
    /** Entries of the lists that have an everyday meaning. */
    allowed?: string[];
  };
}

/** A language without the file has no blocklist of its own, and computers that know only its letters. */
export function wordSourcesOf(code: string): WordSources {
  const file = dataOf(code, 'words.json');
  const sources = existsSync(file) ? readFileSync(file, 'utf8') : '{}';
  return JSON.parse(sources, (_, value) => (value?.startsWith?.('./') ? dataOf(code, value) : value));
}

export function pathOf(file: string): string {
  return createRequire(import.meta.url).resolve(file);
}

export function readInstalled(file: string): string {
  return readFileSync(pathOf(file), 'utf8');
}

export interface Listed {
  word: string;
  count?: number;
  /** A regular expression for the categories that it is likely in. */
  subject?: string;
}

/** A JSON array of words or of `{ word, count }`, or else a text of words, in which a line `# subject` heads those below. */
export function readList(file: string): Listed[] {
  const text = readInstalled(file);
  if (file.endsWith('.json'))
    return JSON.parse(text).map((entry: string | Listed) => (typeof entry === 'string' ? { word: entry } : entry));
  return text.split(/^(?=#)/m).flatMap((section) => {
    const [heading = '', subject] = /^#(.*)/.exec(section) ?? [];
    return (section.slice(heading.length).match(/\S+/g) ?? []).map((word) => ({ word, subject: subject?.trim() }));
  });
}

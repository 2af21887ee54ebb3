import { accept, type Result, refuse } from './result.ts';

/** The most characters, as a person counts them, in each kind of text. */
export const LIMITS = { name: 64, adjective: 64, clue: 500, puzzle: 100, answer: 200, category: 40 } as const;

export type Field = keyof typeof LIMITS;
export type TextRefusal = { code: 'empty'; field: Field } | { code: 'too-long'; field: Field; limit: number };

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
/** Latin letters and punctuation, which never join into one character, and so need no segmenter. */
const PLAIN = /^[ -~\u00a0-\u024f\u2010-\u2027]*$/;
/** Words in ASCII with single spaces, as most names are. */
const TIDY = /^[!-~]+(?: [!-~]+)*$/;

/** One character can carry any number of accents, so the room that a text takes is capped as well. */
const UNITS_A_CHARACTER = 12;
export const MOST_UNITS = 2000;

/** The characters of a text as a person counts them. */
export function characters(text: string): string[] {
  return PLAIN.test(text) ? text.split('') : Array.from(segmenter.segment(text), (part) => part.segment);
}

export function parseText(field: Field, input: string): Result<string, TextRefusal> {
  const text = input.trim().replace(/\p{Cs}/gu, '\ufffd');
  const limit = LIMITS[field];
  if (tidy(text) === '') return refuse({ code: 'empty', field });
  const tooLong =
    text.length > Math.min(limit * UNITS_A_CHARACTER, MOST_UNITS) ||
    (text.length > limit && characters(text).length > limit);
  return tooLong ? refuse({ code: 'too-long', field, limit }) : accept(text);
}

/** One line with single spaces and nothing invisible, but for the joiners that hold an emoji together. */
export function tidy(text: string): string {
  if (TIDY.test(text)) return text;
  return text
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(/(?!\u200d\p{Extended_Pictographic})[\p{Cf}\p{Cs}]/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC');
}

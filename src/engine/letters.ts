import { characters } from './text.ts';

/** A capital that can be called. */
export type Letter = string;

/** Any other accented letter turns with its base letter. */
export interface Alphabet {
  vowels: string;
  consonants: string;
  /** What the bonus round gives, and what it picks for a player who lets the time run out. */
  given: string;
  housePicks: string;
  /** How an answer may spell `&`, and any letter that has a second spelling. */
  spellings: Readonly<Record<string, string>>;
}

export const LATIN: Alphabet = {
  vowels: 'AEIOU',
  consonants: 'BCDFGHJKLMNPQRSTVWXYZ',
  given: 'RSTLNE',
  housePicks: 'CDMA',
  spellings: { '&': 'AND' },
};

/** One square of the board: what it shows, and the letter that turns it (none if it is shown from the start). */
export interface Tile {
  readonly glyph: string;
  readonly letter: Letter | null;
}

/** Letters that Unicode does not take apart into a base and an accent. */
const BASES: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Ħ: 'H', Ŧ: 'T', Æ: 'AE', Œ: 'OE', ẞ: 'SS' };

/** Latin and Cyrillic letters that look alike, in pairs. */
const TWINS = 'AА BВ CС EЕ ËЁ HН KК MМ OО PР TТ XХ YУ IІ aа cс eе ëё oо pр xх yу iі'.split(' ');
/** Where I, V, X and L are not letters, a word of them is a number, and is shown as digits are. */
const ROMAN_NUMERAL = /(?<!\p{L})(?:[IVXL]+|[ivx]+)(?!\p{L})/gu;

export function lettersIn({ vowels, consonants }: Alphabet): Letter[] {
  return [...vowels, ...consonants].sort();
}

export function isVowel(letter: Letter, { vowels }: Alphabet = LATIN): boolean {
  return vowels.includes(letter);
}

function isLetter(text: string, { vowels, consonants }: Alphabet): boolean {
  return text.length === 1 && (vowels.includes(text) || consonants.includes(text));
}

/** Modifier letters such as the ʻokina count as punctuation, and so do the marks of `1º` and `1ª`. */
export function isWritten(character: string): boolean {
  return /^(?![ºª])[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u.test(character);
}

/** The letters that a character is called by: one for `É`, two for `ß`, none for `7` or `Ω`. */
export function lettersOf(character: string, alphabet: Alphabet = LATIN): Letter[] {
  const capital = character.toUpperCase();
  if (isLetter(capital, alphabet)) return [capital];
  if (!isWritten(character)) return [];
  const composed = capital.normalize('NFKC');
  if (isLetter(composed, alphabet)) return [composed];
  const bare = character.normalize('NFKD').toUpperCase().replace(/\P{L}/gu, '');
  const letters = [...(BASES[bare] ?? bare)];
  return letters.every((letter) => isLetter(letter, alphabet)) ? letters : [];
}

export function tilesOf(phrase: string, alphabet: Alphabet = LATIN): Tile[] {
  const tiles: Tile[] = [];
  for (const character of characters(phrase)) {
    // Most are spaces and plain capitals, and every move reads its puzzle several times.
    if (character === ' ' || isLetter(character, alphabet)) {
      tiles.push({ glyph: character, letter: character === ' ' ? null : character });
      continue;
    }
    const letters = lettersOf(character, alphabet);
    if (letters.length === 0) tiles.push({ glyph: character, letter: null });
    for (const letter of letters) tiles.push({ glyph: letters.length > 1 ? letter : character.toUpperCase(), letter });
  }
  return tiles;
}

/** The one letter that a player typed, if that is what they typed. */
export function parseLetter(input: string, alphabet: Alphabet): Letter | null {
  const [character = '', ...more] = characters(input.trim().slice(0, 16));
  const [letter, second] = lettersOf(twinIn(alphabet, character), alphabet);
  return letter && !second && more.length === 0 ? letter : null;
}

function isForeign(character: string, alphabet: Alphabet): boolean {
  return isWritten(character) && lettersOf(character, alphabet).length === 0;
}

/** For a letter of another alphabet, the one of this alphabet that it looks like. Anything else stays as it is. */
export function twinIn(alphabet: Alphabet, character: string): string {
  const pair = isForeign(character, alphabet) ? TWINS.find((twins) => twins.includes(character)) : undefined;
  return [...(pair ?? '')].find((twin) => !isForeign(twin, alphabet)) ?? character;
}

/** The text with its look-alike letters replaced, and Roman numerals left as they are. */
export function withTwins(text: string, alphabet: Alphabet): string {
  const replace = (word: string): string => [...word].map((character) => twinIn(alphabet, character)).join('');
  return text.replace(/\p{L}+/gu, (word) => (word.replace(ROMAN_NUMERAL, '') === '' ? word : replace(word)));
}

/** The letters of a text that cannot be called in an alphabet, Roman numerals apart. */
export function foreignIn(text: string, alphabet: Alphabet): string[] {
  return characters(text.replace(ROMAN_NUMERAL, '')).filter((character) => isForeign(character, alphabet));
}

/** As `withTwins`, unless most of the phrase is foreign: `МОСКВА` is Russian, though Latin letters could draw it. */
export function writtenIn(phrase: string, alphabet: Alphabet): string {
  const foreign = foreignIn(phrase, alphabet).length;
  if (foreign === 0) return phrase;
  const letters = phrase.replace(ROMAN_NUMERAL, '').match(/\p{L}/gu)?.length ?? 0;
  return foreign * 2 <= letters ? withTwins(phrase, alphabet) : phrase;
}

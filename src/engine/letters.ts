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

export function lettersIn({ vowels, consonants }: Alphabet): Letter[] {
  return [...vowels, ...consonants].sort();
}

export function isVowel(letter: Letter, { vowels }: Alphabet = LATIN): boolean {
  return vowels.includes(letter);
}

function isLetter(text: string, { vowels, consonants }: Alphabet): boolean {
  return text.length === 1 && (vowels.includes(text) || consonants.includes(text));
}

/** Modifier letters such as the ʻokina count as punctuation: people type them as apostrophes. */
export function isWritten(character: string): boolean {
  return /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u.test(character);
}

/** The letters that a character is called by: one for `É`, two for `ß`, none for `7` or `Ω`. */
export function lettersOf(character: string, alphabet: Alphabet = LATIN): Letter[] {
  const capital = character.toUpperCase();
  if (isLetter(capital, alphabet)) return [capital];
  if (character === ' ' || !isWritten(character)) return [];
  const composed = capital.normalize('NFKC');
  if (isLetter(composed, alphabet)) return [composed];
  const bare = character.normalize('NFKD').toUpperCase().replace(/\P{L}/gu, '');
  const letters = [...(BASES[bare] ?? bare)];
  return letters.every((letter) => isLetter(letter, alphabet)) ? letters : [];
}

export function tilesOf(phrase: string, alphabet: Alphabet = LATIN): Tile[] {
  const tiles: Tile[] = [];
  for (const character of characters(phrase)) {
    // Most are plain capitals, and every move reads its puzzle several times.
    if (isLetter(character, alphabet)) {
      tiles.push({ glyph: character, letter: character });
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
  const [character, ...more] = characters(input.trim().slice(0, 16));
  const [letter, second] = lettersOf(character ?? '', alphabet);
  return letter && !second && more.length === 0 ? letter : null;
}

/** The first tile that is a letter of some other alphabet. */
export function uncallableIn(tiles: readonly Tile[]): Tile | undefined {
  return tiles.find((tile) => !tile.letter && isWritten(tile.glyph));
}

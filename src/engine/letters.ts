import { characters } from './text.ts';

export const VOWELS = ['A', 'E', 'I', 'O', 'U'] as const;
// biome-ignore format: an alphabet reads best on one line
export const CONSONANTS = ['B', 'C', 'D', 'F', 'G', 'H', 'J', 'K', 'L', 'M', 'N', 'P', 'Q', 'R', 'S', 'T', 'V', 'W', 'X', 'Y', 'Z'] as const;

export type Letter = (typeof VOWELS)[number] | (typeof CONSONANTS)[number];

export const ALPHABET: readonly Letter[] = [...VOWELS, ...CONSONANTS].sort();

/** One square of the board: what it shows, and the letter that turns it (none if it is shown from the start). */
export interface Tile {
  readonly glyph: string;
  readonly letter: Letter | null;
}

/** Letters that Unicode does not take apart into a base and an accent. */
const BASES: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Ħ: 'H', Ŧ: 'T', Æ: 'AE', Œ: 'OE', ẞ: 'SS' };
const AMPERSAND = /[&＆]/g;
const LETTERS = new Map<string, Letter>(ALPHABET.map((letter) => [letter, letter]));

/** By character code. Nearly every tile is one of these, and asking Unicode about each is slow. */
const ASCII_TILES = Array.from({ length: 128 }, (_, code): Tile => {
  const glyph = String.fromCharCode(code).toUpperCase();
  return { glyph, letter: LETTERS.get(glyph) ?? null };
});

function asciiTile(character: string): Tile | undefined {
  return character.length === 1 ? ASCII_TILES[character.charCodeAt(0)] : undefined;
}

export function isVowel(letter: Letter): boolean {
  return VOWELS.some((vowel) => vowel === letter);
}

/** Modifier letters such as the ʻokina count as punctuation: people type them as apostrophes. */
export function isWritten(character: string): boolean {
  return /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u.test(character);
}

/** The letters that a character is called by: one for `É`, two for `ß`, none for `7` or `Ω`. */
export function lettersOf(character: string): Letter[] {
  const ascii = asciiTile(character);
  if (ascii) return ascii.letter ? [ascii.letter] : [];
  if (!isWritten(character)) return [];
  const bare = character.normalize('NFKD').toUpperCase().replace(/\P{L}/gu, '');
  const letters = [...(BASES[bare] ?? bare)].map((base) => LETTERS.get(base));
  return letters.every((letter) => letter !== undefined) ? letters : [];
}

export function tilesOf(phrase: string): Tile[] {
  const tiles: Tile[] = [];
  for (const character of characters(phrase)) {
    const ascii = asciiTile(character);
    if (ascii) tiles.push(ascii);
    else tiles.push(...spell(character));
  }
  return tiles;
}

function spell(character: string): Tile[] {
  const letters = lettersOf(character);
  if (letters.length === 0) return [{ glyph: character, letter: null }];
  return letters.map((letter) => ({ glyph: letters.length > 1 ? letter : character.toUpperCase(), letter }));
}

/** The one letter that a player typed, if that is what they typed. */
export function parseLetter(input: string): Letter | null {
  const [character, ...more] = characters(input.trim().slice(0, 16));
  const [letter, second] = lettersOf(character ?? '');
  return letter && !second && more.length === 0 ? letter : null;
}

/** What is left of a text once case, accents, spacing and punctuation are set aside. */
export function answerKey(text: string): string {
  return tilesOf(text.replace(AMPERSAND, 'AND'))
    .map(({ glyph, letter }) => letter ?? (isWritten(glyph) ? glyph : glyph.normalize('NFKD').replace(/\P{N}/gu, '')))
    .join('');
}

/** An ampersand is punctuation too, so each may be spelt or left out: `rb and soul` answers `R&B & SOUL`. */
export function matches(answer: string, phrase: string): boolean {
  const key = answerKey(answer);
  // Every place that the answer may have reached. A pattern with optional parts could backtrack for minutes.
  let places = [0];
  for (const [index, part] of phrase.split(AMPERSAND).map(answerKey).entries()) {
    const spellings = index === 0 ? [part] : [part, `AND${part}`];
    const next = places.flatMap((at) =>
      spellings.filter((text) => key.startsWith(text, at)).map((text) => at + text.length),
    );
    places = [...new Set(next)];
  }
  return places.includes(key.length);
}

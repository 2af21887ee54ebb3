import { type Alphabet, isWritten, LATIN, type Tile, tilesOf } from './letters.ts';

/** What a tile counts as in an answer: its letter or digit, or nothing for a space or punctuation. */
function keyOf({ glyph, letter }: Tile): string {
  return letter ?? (isWritten(glyph) ? glyph : glyph.normalize('NFKD').replace(/\P{N}/gu, ''));
}

function secondSpelling({ glyph }: Tile, { spellings }: Alphabet): string | undefined {
  return spellings[glyph === '＆' ? '&' : glyph];
}

/** What is left of a text once case, accents, spacing and punctuation are set aside. */
export function answerKey(text: string, alphabet: Alphabet = LATIN): string {
  return tilesOf(text, alphabet)
    .map((tile) => secondSpelling(tile, alphabet) ?? keyOf(tile))
    .join('');
}

/** Each `&` may be spelt or left out, so that `rb and soul` answers `R&B & SOUL`; likewise the E of a German `Ö`. */
export function matches(answer: string, phrase: string, alphabet: Alphabet = LATIN): boolean {
  const key = answerKey(answer, alphabet);
  // Every place that the answer may have reached. A pattern with optional parts could backtrack for minutes.
  let places = [0];
  for (const tile of tilesOf(phrase, alphabet)) {
    const spellings = [keyOf(tile), secondSpelling(tile, alphabet) ?? keyOf(tile)];
    const next = places.flatMap((at) =>
      spellings.filter((text) => key.startsWith(text, at)).map((text) => at + text.length),
    );
    places = [...new Set(next)];
  }
  return places.includes(key.length);
}

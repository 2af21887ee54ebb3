import { type Alphabet, LATIN, tilesOf, uncallableIn } from './letters.ts';
import { accept, type Result, refuse } from './result.ts';
import { LIMITS, parseText, type TextRefusal, tidy } from './text.ts';

export interface Puzzle {
  /** As its author wrote it; the board shows it in capitals. */
  phrase: string;
  /** Empty if it has none. */
  category: string;
  hint?: string;
}

export type PuzzleRefusal = TextRefusal | { code: 'nothing-to-hide' } | { code: 'uncallable'; character: string };

export function parsePuzzle(
  phraseInput: string,
  categoryInput = '',
  alphabet: Alphabet = LATIN,
): Result<Puzzle, PuzzleRefusal> {
  const phrase = parseText('puzzle', tidy(phraseInput));
  if (!phrase.ok) return phrase;
  const category = tidy(categoryInput);
  // Counted in UTF-16 units, as Discord counts the choices and control ids that carry a category.
  if (category.length > LIMITS.category) return refuse({ code: 'too-long', field: 'category', limit: LIMITS.category });

  const tiles = tilesOf(phrase.value, alphabet);
  const stranger = uncallableIn(tiles);
  if (stranger) return refuse({ code: 'uncallable', character: stranger.glyph });
  if (!tiles.some((tile) => tile.letter)) return refuse({ code: 'nothing-to-hide' });
  if (tiles.length > LIMITS.puzzle) return refuse({ code: 'too-long', field: 'puzzle', limit: LIMITS.puzzle });
  return accept({ phrase: phrase.value, category });
}

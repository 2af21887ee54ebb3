import type { PuzzleRefusal } from '../engine/puzzle.ts';

/** Plain text, for a terminal or a file; escape it before it goes into a message. */
export function describeTextRefusal(refusal: PuzzleRefusal): string {
  switch (refusal.code) {
    case 'empty':
      return `The ${refusal.field} is empty. Type something first.`;
    case 'too-long':
      return `The ${refusal.field} is too long. Keep it to ${refusal.limit} characters.`;
    case 'nothing-to-hide':
      return 'The puzzle has no letters to hide. Add a word or two.';
    case 'uncallable':
      return `Nobody can call the letter ${refusal.character}. Use A to Z, with or without accents.`;
  }
}

import type { Face } from '../engine/layout.ts';
import type { Language } from '../languages/language.ts';

/** Discord's limit, which only tiles piled with accents can reach. */
const LONGEST_ALT_TEXT = 1024;

/** The board as a screen reader should say it. */
export function spokenBoard({ say }: Language, faces: readonly Face[]): string {
  const tiles = faces.map((face) => (face === ' ' ? '/' : (face ?? say('spoken-blank')))).join(' ');
  const spoken = faces.includes(null)
    ? say('spoken-board', { tiles })
    : say('spoken-solved', { phrase: faces.join('') });
  return spoken.slice(0, LONGEST_ALT_TEXT);
}

import type { Puzzle } from '../engine/puzzle.ts';

/**
 * Puzzles as they are stored: a line each, with a tab before the category. Neither part can hold a tab or a line break.
 * JSON would hold up every channel several times as long for the largest pack.
 */
export function toLines(puzzles: readonly Puzzle[]): string {
  return puzzles.map(({ phrase, category }) => `${phrase}\t${category}`).join('\n');
}

export function fromLines(text: string): Puzzle[] {
  return text.split('\n').map((line) => {
    const tab = line.indexOf('\t');
    return { phrase: line.slice(0, tab), category: line.slice(tab + 1) };
  });
}

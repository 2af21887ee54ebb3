import { COLUMNS, type Face, layOut } from '../engine/layout.ts';
import { codeBlock } from './markdown.ts';

/** Discord's limit, which only tiles piled with accents can reach. */
const LONGEST_ALT_TEXT = 1024;

/** The board without a picture: `_` for a hidden tile, `‗` for a real underscore, and `»` for a word that goes on. */
export function textBoard(faces: readonly Face[]): string {
  const lines = layOut(faces)
    .filter((row) => row.cells.length > 0)
    .map(({ cells }) => {
      const tiles = cells.map((cell) => (cell === 'continued' ? '»' : (faces[cell]?.replace('_', '‗') ?? '_')));
      return ' '.repeat(COLUMNS - tiles.length) + tiles.join(' ');
    });
  return codeBlock(lines.join('\n'));
}

/** The board as a screen reader should say it. */
export function spokenBoard(faces: readonly Face[]): string {
  const spelled = faces.map((face) => (face === ' ' ? '/' : (face ?? 'blank'))).join(' ');
  const spoken = faces.includes(null) ? `The board, word by word: ${spelled}` : `The board reads: ${faces.join('')}`;
  return spoken.slice(0, LONGEST_ALT_TEXT);
}

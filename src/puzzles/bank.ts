import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Puzzle, type PuzzleRefusal, parsePuzzle } from '../engine/puzzle.ts';
import { LIMITS, tidy } from '../engine/text.ts';

const BUNDLED = fileURLToPath(new URL('../../data/en/puzzles', import.meta.url));

let bundled: readonly Puzzle[] | undefined;

/** The puzzles that come with the bot, read once. */
export function loadBank(): readonly Puzzle[] {
  bundled ??= readBank(BUNDLED);
  return bundled;
}

/** Each `.txt` file in the folder is a category: `# Its Name`, then one puzzle a line. */
export function readBank(folder: string): Puzzle[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.txt') && !name.startsWith('.'))
    .sort()
    .flatMap((name) => readCategory(join(folder, name)));
}

function readCategory(file: string): Puzzle[] {
  const badLine = (line: number, reason: string): Error => new Error(`${file}, line ${line}: ${reason}`);
  const [heading = '', ...lines] = readFileSync(file, 'utf8')
    .split(/\r\n?|\n/)
    .map(tidy);
  const category = /^# ?(.+)/.exec(heading)?.[1];
  if (!category) throw badLine(1, 'the first line must name the category, as in "# Food & Drink"');
  if (category.length > LIMITS.category) throw badLine(1, `the category is longer than ${LIMITS.category} characters`);

  return lines.flatMap((line, index) => {
    if (line === '') return [];
    const number = index + 2;
    if (line.startsWith('# ')) throw badLine(number, 'a second category needs a file of its own');
    if (line.includes('\ufffd')) throw badLine(number, 'the file must be saved as UTF-8');
    const puzzle = parsePuzzle(line, category);
    if (!puzzle.ok) throw badLine(number, explain(puzzle.refusal));
    return [puzzle.value];
  });
}

function explain(refusal: PuzzleRefusal): string {
  switch (refusal.code) {
    case 'empty':
    case 'nothing-to-hide':
      return 'the puzzle has no letter to hide';
    case 'too-long':
      return `the ${refusal.field} is longer than ${refusal.limit} characters`;
    case 'uncallable':
      return `"${refusal.character}" is not a letter that a player can call`;
  }
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Alphabet, LATIN } from '../engine/letters.ts';
import { type Puzzle, type PuzzleRefusal, parsePuzzle } from '../engine/puzzle.ts';
import { LIMITS, tidy } from '../engine/text.ts';
import { dataOf, ENGLISH, factsOf } from '../languages/folders.ts';

/** Jargon to most people, so it is dealt only when it is switched on or asked for by name. */
export const ONLY_ON_REQUEST = ['Programming'];

const banks = new Map<string, readonly Puzzle[]>();

/** The puzzles that come with the bot in a language, read on first use. */
export function loadBank(language = ENGLISH): readonly Puzzle[] {
  const { code, alphabet } = factsOf(language);
  const bank = banks.get(code) ?? readBank(dataOf(code, 'puzzles'), alphabet);
  banks.set(code, bank);
  return bank;
}

export function categoriesOf(puzzles: readonly Puzzle[]): string[] {
  return [...new Set(puzzles.map((puzzle) => puzzle.category))].filter((category) => category !== '').sort();
}

/** Each `.txt` file in the folder is a category: `# Its Name`, then one puzzle a line. */
export function readBank(folder: string, alphabet: Alphabet = LATIN): Puzzle[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.txt') && !name.startsWith('.'))
    .sort()
    .flatMap((name) => readCategory(join(folder, name), alphabet));
}

function readCategory(file: string, alphabet: Alphabet): Puzzle[] {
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
    const puzzle = parsePuzzle(line, category, alphabet);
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

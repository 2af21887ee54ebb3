import type { PackRefusal, Skipped, SkipReason } from '../puzzles/pack/problems.ts';
import { count } from './markdown.ts';
import { describeTextRefusal } from './text-refusals.ts';

const SPLIT = 'Split it into smaller packs.';

export function describePackRefusal(refusal: PackRefusal): string {
  switch (refusal.code) {
    case 'too-big':
      return `The file is larger than ${mebibytes(refusal.limit)}. ${SPLIT}`;
    case 'too-big-to-export':
      return `Exported, these puzzles would take more than ${mebibytes(refusal.limit)}, the limit for a pack. ${SPLIT}`;
    case 'too-many-puzzles':
      return `The file has more than ${count(refusal.limit, 'puzzle')}. ${SPLIT}`;
    case 'too-many-entries':
      return `The file has more than ${count(refusal.limit, 'entry', 'entries')}, far more than a pack holds. ${SPLIT}`;
    case 'workbook':
      return 'This is a spreadsheet workbook. Save or download the sheet with the puzzles as CSV (UTF-8), and use that file.';
    case 'not-text':
      return 'This is not a text file. Save the puzzles as plain text, one on each line, or as CSV, TSV or JSON.';
    case 'markup':
      return 'This is rich text, a web page or XML. Save the puzzles as plain text, one on each line, or as CSV.';
    case 'broken-json':
      return `The JSON is broken at line ${refusal.line} (${refusal.text}). Look there for a missing or stray quote, colon or bracket. If the file is a plain list, end its name in .txt.`;
    case 'list-or-table':
      return `The "${refusal.separator}" in line ${refusal.line} (${refusal.text}) could be part of the puzzle or start a category. Add a first line that says which: "puzzle" if each whole line is a puzzle, or the columns' names in their order, such as "puzzle${refusal.separator}category".`;
    case 'spaced-columns':
      return `The columns of line ${refusal.line} (${refusal.text}) are divided by spaces, which puzzles contain too. Put a comma or a tab between the columns.`;
    case 'which-column':
      return `It is not clear which column of line ${refusal.line} (${refusal.text}) holds the puzzle. Give the file a header row that calls one column "puzzle", and no other "phrase", "answer" or "word".`;
  }
}

export function describeSkipped({ line, text, reason }: Skipped): string {
  return `Line ${line}${text && ` (${text})`}: ${describeReason(reason)}`;
}

function describeReason(reason: SkipReason): string {
  switch (reason.code) {
    case 'bad-puzzle':
      return describeTextRefusal(reason.refusal);
    case 'duplicate':
      return `It repeats the puzzle on line ${reason.of}, which was kept.`;
    case 'title':
      return 'It was read as a title. If it is a puzzle, move it down among the others.';
    case 'heading':
      return 'It ends in a colon, so it was read as a heading. To give puzzles a category, use the columns "puzzle,category".';
    case 'comment':
      return 'It was read as a comment. If it is a puzzle, remove the # or // in front.';
    case 'repeated-header':
      return 'It repeats the header, and can be deleted.';
    case 'long-line':
      return 'It is far too long. Put each puzzle on a line of its own.';
    case 'unclosed-quote':
      return 'It opens a quote that is never closed. Close the quote or remove it.';
    case 'extra-cells':
      return 'It has more cells than the table has columns. Put double quotes around a puzzle that contains the separator.';
    case 'garbled':
      return 'Some characters were damaged by a change of encoding. Type them again and save the file as UTF-8.';
    case 'spreadsheet-error':
      return 'A spreadsheet left an error in place of the text. Type it again with an apostrophe in front.';
    case 'not-a-puzzle':
      return 'No puzzle was found in it. Write a puzzle as "Break a leg" or {"puzzle": "Break a leg", "category": "Phrase"}.';
    case 'several-puzzles':
      return 'More than one of its fields could be the puzzle. Keep only one of "puzzle", "phrase", "answer" and "word".';
  }
}

function mebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}

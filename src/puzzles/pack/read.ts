import { decodeHTMLStrict } from 'entities';
import { answerKey } from '../../engine/answers.ts';
import { type Puzzle, parsePuzzle } from '../../engine/puzzle.ts';
import { accept, type Result, refuse } from '../../engine/result.ts';
import { type Entries, type Entry, textEntries } from './entries.ts';
import { textOf } from './file.ts';
import { isJson, jsonEntries } from './json.ts';
import { LONGEST_LINE, MOST_ENTRIES, PACK_LIMITS } from './limits.ts';
import { excerpt, type PackRefusal, type Skipped, type SkipReason } from './problems.ts';
import { writePack } from './write.ts';

export interface Pack {
  puzzles: Puzzle[];
  skipped: Skipped[];
}

/** What is left of accents and curly quotes once a program has read them in the wrong encoding. */
const GARBLED = /\ufffd|Ã[¡-º¼‰Ÿœ]|â€|ðŸ|[a-z]Ž/;
const SPREADSHEET_ERROR = /^#(NAME\?|REF!|VALUE!|ERROR!|DIV\/0!|N\/A)$/;

export function readPack(bytes: Uint8Array, fileName: string): Result<Pack, PackRefusal> {
  if (bytes.length > PACK_LIMITS.bytes) return refuse({ code: 'too-big', limit: PACK_LIMITS.bytes });
  const text = textOf(bytes, fileName);
  if (!text.ok) return text;
  const entries = isJson(text.value, fileName) ? jsonEntries(text.value) : textEntries(text.value, fileName);
  if (!entries.ok) return entries;
  const pack = collect(entries.value);
  if (!pack.ok) return pack;

  // An export can outgrow the file that it came from, and every export must import again.
  const exported = writePack(pack.value.puzzles);
  return exported.length > PACK_LIMITS.bytes ? refuse({ code: 'too-big-to-export', limit: PACK_LIMITS.bytes }) : pack;
}

function collect(entries: Entries): Result<Pack, PackRefusal> {
  const counted = withinLimits(entries);
  if (!counted.ok) return counted;
  const puzzles: Puzzle[] = [];
  const skipped: Skipped[] = [];
  const firstLines = new Map<string, number>();
  for (const entry of counted.value) {
    const puzzle = 'reason' in entry ? refuse(entry.reason) : claim(entry, firstLines);
    if (puzzle.ok) puzzles.push(puzzle.value);
    else skipped.push({ line: entry.line, text: excerpt(entry.text), reason: puzzle.refusal });
  }
  return accept({ puzzles, skipped });
}

/** Counting is far quicker than checking each puzzle, so it comes first. */
function withinLimits(entries: Entries): Result<(Entry | Skipped)[], PackRefusal> {
  const found: (Entry | Skipped)[] = [];
  const phrases = new Set<string>();
  for (const entry of entries) {
    found.push(entry);
    if ('phrase' in entry && entry.phrase !== '') phrases.add(entry.phrase);
    if (phrases.size > PACK_LIMITS.puzzles) return refuse({ code: 'too-many-puzzles', limit: PACK_LIMITS.puzzles });
    if (found.length > MOST_ENTRIES) return refuse({ code: 'too-many-entries', limit: MOST_ENTRIES });
  }
  return accept(found);
}

/** The entry's puzzle, if it is a good one and the first with its answer. */
function claim(entry: Entry, firstLines: Map<string, number>): Result<Puzzle, SkipReason> {
  if (entry.phrase.length + entry.category.length > LONGEST_LINE) return refuse({ code: 'long-line' });
  const texts = [decodeHTMLStrict(entry.phrase), decodeHTMLStrict(entry.category)] as const;
  if (texts.some((text) => GARBLED.test(text))) return refuse({ code: 'garbled' });
  if (texts.some((text) => SPREADSHEET_ERROR.test(text))) return refuse({ code: 'spreadsheet-error' });
  const puzzle = parsePuzzle(...texts);
  if (!puzzle.ok) return refuse({ code: 'bad-puzzle', refusal: puzzle.refusal });

  const key = answerKey(puzzle.value.phrase);
  const first = firstLines.get(key);
  if (first !== undefined) return refuse({ code: 'duplicate', of: first });
  firstLines.set(key, entry.line);
  return puzzle;
}

import iconv from 'iconv-lite';
import { accept, type Result, refuse } from '../../engine/result.ts';
import { encodingOf } from '../encoding.ts';
import { MOST_ENTRIES } from './limits.ts';
import type { Pace } from './pace.ts';
import type { PackRefusal } from './problems.ts';

export interface Line {
  line: number;
  text: string;
}

const CHUNK_BYTES = 64 * 1024;
const ZIP_OR_OLD_OFFICE = /^(504b0304|d0cf11e0)/;
const OTHER_DOCUMENT = /\.(docx?|odt|pages|pptx?|zip)$/i;
const MARKUP = /^\s*(\{\\rtf|<\?xml|<!doctype|<html|<table|<meta)/i;
const BLANK_ROW = /^[\s\p{Cc}\p{Cf},;|]*$/u;

/** The text of a file, with `\n` for every line ending. */
export async function textOf(bytes: Uint8Array, fileName: string, pace: Pace): Promise<Result<string, PackRefusal>> {
  if (ZIP_OR_OLD_OFFICE.test(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) {
    return refuse({ code: OTHER_DOCUMENT.test(fileName) ? 'not-text' : 'workbook' });
  }
  const decoder = iconv.getDecoder(encodingOf(bytes));
  let text = '';
  let endedInReturn = false;
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    if (pace.due) await pace.rest();
    const chunk = decoder.write(Buffer.from(bytes.subarray(at, at + CHUNK_BYTES)));
    const rest = endedInReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    text += rest.split(/\r\n?|[\u0085\u2028\u2029]/).join('\n');
    endedInReturn = chunk.endsWith('\r');
  }
  text += decoder.end() ?? '';
  await pace.rest();

  const start = text.slice(0, 4096);
  if (isBinary(start)) return refuse({ code: 'not-text' });
  return MARKUP.test(start) ? refuse({ code: 'markup' }) : accept(unfence(text));
}

/** Text copied from a chat comes wrapped in a code block. */
function unfence(text: string): string {
  const opening = /^\s*```\w*(?=\n)/.exec(text.slice(0, 100))?.[0];
  const end = text.lastIndexOf('\n```');
  if (!opening || end < 0 || text.slice(end + 4).trim() !== '') return text;
  return opening.replace(/\S/g, '') + text.slice(opening.length, end);
}

function isBinary(start: string): boolean {
  const controls = start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  return start.startsWith('%PDF-') || controls > 2 + start.length / 50;
}

/** The lines that hold something. A spreadsheet writes a blank row as its separators alone. */
export async function linesOf(text: string, pace: Pace): Promise<Result<Line[], PackRefusal>> {
  const lines: Line[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
    if (pace.due) await pace.rest();
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const content = text.slice(start, end);
    if (content.length > CHUNK_BYTES || !BLANK_ROW.test(content)) lines.push({ line, text: content });
    if (lines.length > MOST_ENTRIES) return refuse({ code: 'too-many-entries', limit: MOST_ENTRIES });
    start = end + 1;
  }
  return accept(lines);
}

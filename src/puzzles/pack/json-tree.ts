import { accept, type Result, refuse } from '../../engine/result.ts';
import { LONGEST_LINE, MOST_ENTRIES } from './limits.ts';
import { type PackRefusal, startOf } from './problems.ts';

export interface JsonNode {
  kind: 'string' | 'literal' | 'array' | 'object';
  line: number;
  /** Its name in the object that holds it. */
  key: string;
  /** A string's value, or how anything else begins in the file. */
  text: string;
  children: JsonNode[];
}

/** Every repeat is bounded, so that no one token takes long. A longer string is matched piece by piece. */
const TOKEN = /\n|[^\S\n]{1,999}|\/\/[^\n]*|\/\*.{0,9999}?\*\/|[[\]{},:"]|true|false|null|-?\d[\d.eE+-]{0,99}/sy;
const STRING_PIECE = /(?:[^"\\\n]|\\["\\/bfnrt]|\\u[\da-fA-F]{4}){1,999}/y;
const DEEPEST = 32;
const MOST_VALUES = 5 * MOST_ENTRIES;

/**
 * The values at the top of a file. `JSON.parse` cannot tell a value's line or keep a repeated key; and files
 * written by hand have comments and commas too many or too few, none of which changes what they mean.
 */
export function parseJson(text: string): Result<JsonNode[], PackRefusal> {
  const top: JsonNode[] = [];
  const open: JsonNode[] = [];
  let key: string | null = null;
  let colon = false;
  let line = 1;
  let values = 0;
  const broken = (at: number): Result<never, PackRefusal> => {
    const from = Math.max(text.lastIndexOf('\n', at - 1) + 1, at - 40);
    return refuse({ code: 'broken-json', line, text: startOf(text.slice(from, from + 200).split('\n')[0] ?? '') });
  };

  for (let at = 0; at < text.length; ) {
    const start = at;
    const parent = open.at(-1);
    const token = matchAt(TOKEN, text, at);
    if (token === '') return broken(start);
    at += token.length;

    if (/^[\s/]/.test(token)) {
      line += token === '\n' ? 1 : token.split('\n').length - 1;
    } else if (token === ':') {
      if (key === null || colon) return broken(start);
      colon = true;
    } else if (token === ',') {
      if (key !== null) return broken(start);
    } else if (token === ']' || token === '}') {
      if (key !== null || open.pop()?.kind !== (token === ']' ? 'array' : 'object')) return broken(start);
    } else {
      const kind = token === '"' ? 'string' : token === '[' ? 'array' : token === '{' ? 'object' : 'literal';
      let value = kind === 'literal' ? token : text.slice(start, start + 130);
      if (kind === 'string') {
        value = '';
        for (let piece = matchAt(STRING_PIECE, text, at); piece !== ''; piece = matchAt(STRING_PIECE, text, at)) {
          if (value.length <= LONGEST_LINE) value += unescapePiece(piece);
          at += piece.length;
        }
        // Two strings that touch are one with an unescaped quote in it.
        if (text[at++] !== '"' || text[at] === '"') return broken(start);
      }
      if (parent?.kind === 'object' && !colon) {
        if (key !== null || kind !== 'string') return broken(start);
        key = value;
        continue;
      }
      const node: JsonNode = { kind, line, key: key ?? '', text: value, children: [] };
      const siblings = parent?.children ?? top;
      siblings.push(node);
      if (kind === 'array' || kind === 'object') open.push(node);
      if (open.length > DEEPEST) return broken(start);
      if (++values > MOST_VALUES || siblings.length > MOST_ENTRIES) {
        return refuse({ code: 'too-many-entries', limit: MOST_ENTRIES });
      }
      key = null;
      colon = false;
    }
  }
  const unclosed = open.at(-1);
  return unclosed ? refuse({ code: 'broken-json', line: unclosed.line, text: startOf(unclosed.text) }) : accept(top);
}

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

function unescapePiece(piece: string): string {
  return piece.includes('\\') ? JSON.parse(`"${piece.replace(/\p{Cc}/gu, ' ')}"`) : piece;
}

import { accept, type Result } from '../../engine/result.ts';
import { findHeader, guessColumns, namedColumns } from './columns.ts';
import { type Entries, tableEntries } from './entries.ts';
import { type JsonNode, parseJson } from './json-tree.ts';
import { bare, findCategory, namesPuzzle } from './names.ts';
import type { Pace } from './pace.ts';
import type { PackRefusal, Skipped } from './problems.ts';
import type { Row } from './rows.ts';

const OPENING = /^\s*(\/\/.*\n\s*)*(\[\s*["{[\]]|\{\s*["}])/;
const WRAPPER = /^(phrases|words|answers|data|items|list|entries|rows|records|results?|values|pack|wordlist)$/;

/** An object with more keys than this is a collection, and is not searched for the fields of a puzzle. */
const MOST_FIELDS = 200;

export function isJson(text: string, fileName: string): boolean {
  return /\.(json[cl]?|ndjson)$/i.test(fileName) || OPENING.test(text.slice(0, 1000));
}

export async function jsonEntries(text: string, pace: Pace): Promise<Result<Entries, PackRefusal>> {
  const top = await parseJson(text, pace);
  if (!top.ok) return top;
  return accept(itemEntries(top.value, '', top.value.length > 1));
}

/** `amongPeers` tells a group, whose name is a category, from the whole pack, whose name is not. */
function* itemEntries(nodes: readonly JsonNode[], category: string, amongPeers: boolean): Entries {
  for (const node of nodes) yield* nodeEntries(node, category, amongPeers);
}

function* nodeEntries(node: JsonNode, category: string, amongPeers: boolean): Entries {
  const { kind, line, text, children } = node;
  yield null;
  if (kind === 'string') yield { line, text, phrase: text, category };
  else if (kind === 'literal') yield notAPuzzle(node);
  else if (kind === 'object') yield* objectEntries(node, category, amongPeers);
  else if (children.length > 0 && children.slice(0, 200).every(isRowOfCells)) yield* rowEntries(node, category);
  else yield* itemEntries(children, category, true);
}

function* objectEntries(node: JsonNode, inherited: string, amongPeers: boolean): Entries {
  const fields = node.children.slice(0, MOST_FIELDS).filter((child) => !isCollection(child) || isOneString(child));
  const own = fields[findCategory(fields.map(({ key }) => key))];
  const category = (own && stringOf(own)) || inherited;
  const phrases = fields.filter((field) => field.kind === 'string' && namesPuzzle(field.key));
  const [phrase] = phrases;
  if (phrase) {
    const { line, text } = phrase;
    const agree = phrases.every((other) => other.text === text);
    yield agree ? { line, text, phrase: text, category } : { line, text, reason: { code: 'several-puzzles' } };
    return;
  }

  const collections = node.children.filter(isCollection);
  const named = (name: string): JsonNode[] =>
    collections.length > MOST_FIELDS ? [] : collections.filter(({ key }) => bare(key) === name);
  const [only, second] = collections;
  const wrappers = [
    named('puzzles'),
    named('categories'),
    only && !second && WRAPPER.test(bare(only.key)) ? [only] : [],
  ];
  const wrapped = wrappers.find((found) => found.length > 0);
  const title = amongPeers ? fields.find(({ key }) => /^(name|title)$/i.test(key)) : undefined;

  if (!only) yield notAPuzzle(node);
  for (const child of collections) {
    if (wrapped?.includes(child)) yield* nodeEntries(child, (!own && title && stringOf(title)) || category, false);
    else if (wrapped) yield notAPuzzle(child);
    else yield* nodeEntries(child, child.kind === 'array' ? child.key : category, false);
  }
}

/** An array of arrays is a table. */
function* rowEntries(node: JsonNode, category: string): Entries {
  const sample = node.children.slice(0, 100).map(toRow);
  const header = findHeader(sample.slice(0, 1));
  const columns = header ? namedColumns(header) : guessColumns(sample);
  for (const [at, child] of node.children.entries()) {
    if (header && at === 0) continue;
    if (!columns.ok || !isRowOfCells(child)) {
      yield notAPuzzle(child);
      continue;
    }
    for (const entry of tableEntries([toRow(child)], { ...columns.value, header: null, start: 0 })) {
      yield entry && 'phrase' in entry ? { ...entry, category: entry.category || category } : entry;
    }
  }
}

function toRow({ line, children }: JsonNode): Row {
  const cells = children.map(stringOf);
  return { line, text: cells.join(','), cells };
}

function isRowOfCells({ kind, children }: JsonNode): boolean {
  return kind === 'array' && children.length <= 30 && !children.some(isCollection);
}

function isCollection({ kind }: JsonNode): boolean {
  return kind === 'array' || kind === 'object';
}

function isOneString({ kind, children }: JsonNode): boolean {
  return kind === 'array' && children.length === 1 && children[0]?.kind === 'string';
}

function stringOf(node: JsonNode): string {
  if (node.kind === 'array') return node.children[0]?.text ?? '';
  return node.kind === 'literal' && node.text === 'null' ? '' : node.text;
}

function notAPuzzle({ line, key, text }: JsonNode): Skipped {
  return { line, text: key || text.replace(/\s+/g, ' '), reason: { code: 'not-a-puzzle' } };
}

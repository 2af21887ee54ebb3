import { accept, type Result } from '../../engine/result.ts';
import { findHeader, guessColumns, namedColumns } from './columns.ts';
import { type Entries, tableEntries } from './entries.ts';
import { type JsonNode, parseJson } from './json-tree.ts';
import { findCategory, namesCategory, namesPuzzle } from './names.ts';
import type { PackRefusal, Skipped } from './problems.ts';
import type { Row } from './rows.ts';

const OPENING = /^\s*(\/\/.*\n\s*)*(\[\s*["{[\]]|\{\s*["}])/;
const WRAPPER =
  /^(puzzles|phrases|words|answers|data|items|list|entries|rows|records|results?|values|pack|word_?list)$/i;
/** In lower case only: "Authors" is a category. */
const ABOUT_THE_PACK = /^(tags|authors|credits|meta|metadata|info|settings|links)$/;

/** An object with more keys than this is a collection, and is not searched for the fields of a puzzle. */
const MOST_FIELDS = 200;

export function isJson(text: string, fileName: string): boolean {
  return /\.(json[cl]?|ndjson)$/i.test(fileName) || OPENING.test(text.slice(0, 1000));
}

export function jsonEntries(text: string): Result<Entries, PackRefusal> {
  const top = parseJson(text);
  if (!top.ok) return top;
  return accept(itemEntries(top.value, '', top.value.length > 1));
}

/** `amongPeers` tells a group, whose name is a category, from the whole pack, whose name is not. */
function* itemEntries(nodes: readonly JsonNode[], category: string, amongPeers: boolean): Entries {
  for (const node of nodes) yield* nodeEntries(node, category, amongPeers);
}

function* nodeEntries(node: JsonNode, category: string, amongPeers: boolean): Entries {
  const { kind, line, text, children } = node;
  if (kind === 'string') yield { line, text, phrase: text, category };
  else if (kind === 'literal') yield notAPuzzle(node);
  else if (kind === 'object') yield* objectEntries(node, category, amongPeers);
  else if (children.length > 0 && children.slice(0, 200).every(isRowOfCells)) yield* rowEntries(node, category);
  else yield* itemEntries(children, category, true);
}

function* objectEntries(node: JsonNode, inherited: string, amongPeers: boolean): Entries {
  const fields = fieldsOf(node);
  const labelled = fields[findCategory(fields.map(({ key }) => key))];
  const candidates = fields.filter(isPhrase);
  const phrases = candidates.length > 1 ? candidates.filter(({ key }) => namesPuzzle(key)) : candidates;
  const [phrase] = phrases;
  if (phrase) {
    const { line, text } = phrase;
    const category = (labelled && stringOf(labelled)) || inherited;
    const agree = phrases.every((other) => other.text === text);
    yield agree ? { line, text, phrase: text, category } : { line, text, reason: { code: 'several-puzzles' } };
    return;
  }

  const name = amongPeers
    ? (labelled ?? fields.find(({ key }) => /^(name|title)$/i.test(key)))
    : fields.find(({ key }) => namesCategory(key));
  yield* groupEntries(node, name?.kind === 'string' ? name.text : inherited);
}

/** An object that is no puzzle either wraps the puzzles or has their categories for keys. */
function* groupEntries(node: JsonNode, category: string): Entries {
  const collections = node.children.filter(isCollection);
  if (collections.length === 0) yield notAPuzzle(node);
  const wrapper = findWrapper(collections.slice(0, MOST_FIELDS));
  for (const child of collections) {
    if (child.key === wrapper) yield* nodeEntries(child, category, false);
    else if (wrapper || ABOUT_THE_PACK.test(child.key)) yield notAPuzzle(child);
    else yield* nodeEntries(child, fieldsOf(child).some(isPhrase) ? category : child.key, false);
  }
}

/** "Phrases" beside "Things" is a category; by itself it is only the name of the list. */
function findWrapper(collections: readonly JsonNode[]): string | undefined {
  const keys = collections.map(({ key }) => key).filter((key) => !ABOUT_THE_PACK.test(key));
  if (keys.includes('puzzles')) return 'puzzles';
  const [only, second] = keys.filter((key) => !namesCategory(key));
  if (only === undefined) return keys[0];
  return second === undefined && WRAPPER.test(only) ? only : undefined;
}

function fieldsOf({ children }: JsonNode): JsonNode[] {
  return children.slice(0, MOST_FIELDS).filter((child) => !isCollection(child) || isOneString(child));
}

function isPhrase({ kind, key }: JsonNode): boolean {
  return kind === 'string' && (namesPuzzle(key) || key === 'text');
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
      yield 'phrase' in entry ? { ...entry, category: entry.category || category } : entry;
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

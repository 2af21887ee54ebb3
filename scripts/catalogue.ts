import { readdirSync, readFileSync } from 'node:fs';
import { type BaseNode, parse, VariableReference, Visitor } from '@fluent/syntax';
import { dataOf } from '../src/languages/folders.ts';

/** Each message's placeholders, by id. */
export type Outline = Map<string, string[]>;

class PlaceholderFinder extends Visitor {
  readonly names = new Set<string>();

  override visit(node: BaseNode): void {
    if (node instanceof VariableReference) this.names.add(node.id.name);
    super.visit(node);
  }
}

export function catalogueFiles(code: string): string[] {
  return readdirSync(dataOf(code, 'wording')).filter((name) => name.endsWith('.ftl'));
}

/** It throws at a line that is not Fluent, which the bot's own reader would pass over in silence. */
export function outlineOf(code: string, file: string): Outline {
  const outline: Outline = new Map();
  for (const entry of parse(readFileSync(dataOf(code, 'wording', file), 'utf8'), {}).body) {
    if (entry.type === 'Junk') throw new SyntaxError(`${code}/${file} cannot be read at: ${entry.content}`);
    if (entry.type !== 'Message') continue;
    if (outline.has(entry.id.name)) throw new SyntaxError(`${code}/${file} has ${entry.id.name} twice`);
    const finder = new PlaceholderFinder();
    finder.visit(entry);
    outline.set(entry.id.name, [...finder.names].sort());
  }
  return outline;
}

export function typesOf(file: string): string {
  const members = [...outlineOf('en', file)].map(([id, names]) => {
    const type = names.length > 0 ? `{ ${names.map((name) => `${name}: string | number`).join('; ')} }` : 'object';
    return `    '${id}': ${type};\n`;
  });
  return `// Written by \`npm run format\` from data/en/wording/${file}.
export {};
declare module '../src/languages/messages.ts' {
  interface Messages {
${members.join('')}  }
}
`;
}

/** Discord's markdown, which is not CommonMark: `__` underlines, every newline counts, and there is no HTML. */
export type Markup =
  | string
  | { kind: Style; inside: Markup[] }
  | { kind: 'code' | 'codeBlock'; text: string }
  | { kind: 'link'; url: string; inside: Markup[] }
  | { kind: 'mention'; sigil: string; id: string }
  | { kind: 'time'; at: number; style: string };

export type Style = 'bold' | 'italic' | 'underline' | 'strike' | 'spoiler' | LineStyle;
type LineStyle = 'heading1' | 'heading2' | 'heading3' | 'subtext' | 'quote' | 'item';
type Rule = [pattern: RegExp, build: (...groups: string[]) => Markup];

const inline =
  (kind: Style, rules = (): Rule[] => SPANS) =>
  (text: string): Markup => ({ kind, inside: parse(text, rules()) });

const styling = (rules: () => Rule[]): Rule[] => [
  [/```(?:[\w+#-]+\n)?\n*([\s\S]+?)\n*```\n?/y, (text) => ({ kind: 'codeBlock', text })],
  [/(``?)([\s\S]*?[^`])\1(?!`)/y, (_, text) => ({ kind: 'code', text })],
  [/\*\*((?:\\[\s\S]|[^\\])+?)\*\*(?!\*)/y, inline('bold', rules)],
  [/__((?:\\[\s\S]|[^\\])+?)__(?!_)/y, inline('underline', rules)],
  [/\*(?=\S)((?:\\[\s\S]|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/y, inline('italic', rules)],
  [/\b_((?:\\[\s\S]|__|[^\\_])+?)_\b/y, inline('italic', rules)],
  [/~~((?:\\[\s\S]|[^\\])+?)~~/y, inline('strike', rules)],
  [/\|\|((?:\\[\s\S]|[^\\])+?)\|\|/y, inline('spoiler', rules)],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (at, style) => ({ kind: 'time', at: Number(at) * 1000, style: style || 'f' })],
];

/** A title has no mentions or links, and some of Discord's apps draw its backslashes as typed. */
const TITLE: Rule[] = [[/(\\[^\dA-Za-z\s])/uy, (typed) => typed], ...styling(() => TITLE)];

const SPANS: Rule[] = [
  [/\\([^\dA-Za-z\s])/uy, (character) => character],
  ...styling(() => SPANS),
  [
    /\[((?:\\.|[^\\[\]\n])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    (text, url) => ({ kind: 'link', url, inside: parse(text, SPANS) }),
  ],
  [/<(https?:\/\/[^\s<>]+)>/y, (url) => ({ kind: 'link', url, inside: [url] })],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => ({ kind: 'link', url, inside: [url] })],
  [/<(@&|@|#)!?(\d+)>/y, (sigil, id) => ({ kind: 'mention', sigil, id })],
  [/<\/([\w -]+):\d+>/y, (id) => ({ kind: 'mention', sigil: '/', id })],
];

/** Each takes its own newline, since it is drawn as a block. */
const LINES: Rule[] = [
  [/^# +(.+)\n?/my, inline('heading1')],
  [/^## +(.+)\n?/my, inline('heading2')],
  [/^### +(.+)\n?/my, inline('heading3')],
  [/^-# +(.+)\n?/my, inline('subtext')],
  [/^ *[-*] +(.+)\n?/my, inline('item')],
];

const quote = (text: string): Markup => ({ kind: 'quote', inside: parse(text, [...LINES, ...SPANS]) });
const QUOTES: Rule[] = [
  [/^>>> ([\s\S]+)/my, quote],
  [/^((?:> .*\n?)+)/my, (lines) => quote(lines.replace(/^> /gm, ''))],
];

export function parseMarkdown(text: string): Markup[] {
  return parse(text, [...QUOTES, ...LINES, ...SPANS]);
}

/** For field names too. */
export function parseTitle(text: string): Markup[] {
  return parse(text, TITLE);
}

function parse(text: string, rules: Rule[]): Markup[] {
  const pieces: Markup[] = [];
  for (let at = 0; at < text.length; ) {
    const [piece, length] = pieceAt(text, at, rules);
    const last = pieces.at(-1);
    if (typeof piece === 'string' && typeof last === 'string') pieces[pieces.length - 1] = last + piece;
    else pieces.push(piece);
    at += length;
  }
  return pieces;
}

function pieceAt(text: string, at: number, rules: Rule[]): [piece: Markup, length: number] {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = at;
    const [whole, ...groups] = pattern.exec(text) ?? [];
    if (whole) return [build(...groups), whole.length];
  }
  return [text.charAt(at), 1];
}

import type { Cast } from '../protocol.ts';
import { addressOf, currentVantage } from './connection.ts';
import { type Child, h } from './dom.ts';
import { type Markup, parseMarkdown, parseTitle, type Style } from './markdown.ts';
import { timeText } from './time.ts';

const TAGS: Record<Style, keyof HTMLElementTagNameMap> = {
  bold: 'strong',
  italic: 'em',
  underline: 'u',
  strike: 's',
  spoiler: 'span',
  heading1: 'h2',
  heading2: 'h3',
  heading3: 'h4',
  subtext: 'small',
  quote: 'blockquote',
  item: 'div',
};

export function richText(className: string, text: string | null | undefined, cast: Cast): Child {
  return text && h('div', { class: `${className} rich` }, draw(parseMarkdown(text), cast));
}

export function richLine(text: string, cast: Cast): Child {
  return draw(parseTitle(text), cast);
}

export function link(url: string | null | undefined, inside: Child, cast: Cast, className?: string): Child {
  if (!url || !/^https?:\/\//.test(url)) return inside;
  const [, channelId, messageId = ''] = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/.exec(url) ?? [];
  if (channelId) {
    const here = currentVantage();
    const channel = cast.channels.find(({ id }) => id === channelId)?.name ?? here.channel;
    return h('a', { class: className, href: `${addressOf({ ...here, channel })}#${messageId}` }, inside);
  }
  return h('a', { class: className, href: url, title: url, target: '_blank', rel: 'noreferrer' }, inside);
}

export function timestamp(className: string, at: number, style: string): HTMLElement {
  const datetime = new Date(at).toISOString();
  return h('time', { class: className, datetime, title: timeText(at, 'F'), 'data-style': style }, timeText(at, style));
}

function draw(pieces: Markup[], cast: Cast): Child[] {
  return pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    switch (piece.kind) {
      case 'code':
        return h('code', {}, piece.text);
      case 'codeBlock':
        return h('pre', {}, piece.text);
      case 'link':
        return link(piece.url, draw(piece.inside, cast), cast);
      case 'mention':
        return h('span', { class: 'mention' }, mention(piece.sigil, piece.id, cast));
      case 'time':
        return timestamp('stamp', piece.at, piece.style);
      default:
        return h(
          TAGS[piece.kind],
          { class: piece.kind, tabindex: piece.kind === 'spoiler' && 0 },
          draw(piece.inside, cast),
        );
    }
  });
}

function mention(sigil: string, id: string, { bot, players, guests, roles, channels }: Cast): string {
  if (sigil === '/') return `/${id}`;
  const named = [bot, ...players, ...guests, ...roles, ...channels].find((each) => each.id === id);
  return `${sigil.charAt(0)}${named?.name ?? 'unknown'}`;
}

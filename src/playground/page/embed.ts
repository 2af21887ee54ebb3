import type { Embed } from '../../standin/index.ts';
import type { Cast, ShownFile } from '../protocol.ts';
import { type Child, h } from './dom.ts';
import { picture } from './files.ts';
import { link, richLine, richText, timestamp } from './rich-text.ts';

/** The author line and the footer take no markdown. */
export function drawEmbed(embed: Embed, files: ShownFile[], cast: Cast): HTMLElement {
  const { author, title, description, fields, thumbnail, image, footer } = embed;
  const words = h(
    'div',
    { class: 'words' },
    author && h('div', { class: 'author' }, link(author.url, author.name, cast)),
    title && h('div', { class: 'title rich' }, link(embed.url, richLine(title, cast), cast)),
    richText('description', description, cast),
    fields?.length ? drawFields(fields, cast) : null,
  );
  const date = embed.timestamp && timestamp('date', Date.parse(embed.timestamp), 'f');
  return card(
    embed.color,
    h('div', { class: 'top' }, words, thumbnail && picture('thumbnail', thumbnail.url, files)),
    image && picture('picture', image.url, files),
    (footer || date) && h('div', { class: 'footer' }, footer?.text, footer && date && ' · ', date),
  );
}

export function card(color: number | null | undefined, ...children: Child[]): HTMLElement {
  const element = h('div', { class: 'embed' }, children);
  if (color != null) element.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return element;
}

function drawFields(fields: NonNullable<Embed['fields']>, cast: Cast): HTMLElement {
  const drawn = fields.map(({ name, value, inline }) =>
    h(
      'div',
      { class: inline ? 'field inline' : 'field' },
      h('div', { class: 'name rich' }, richLine(name, cast)),
      richText('value', value, cast),
    ),
  );
  return h('div', { class: 'fields' }, drawn);
}

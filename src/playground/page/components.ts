import type { Button, Part, Row, Select } from '../../standin/index.ts';
import type { Cast, ShownFile } from '../protocol.ts';
import { type Child, h } from './dom.ts';
import { card } from './embed.ts';
import { attachment, picture } from './files.ts';
import { link, richText } from './rich-text.ts';

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger'];

/** The numbers are Discord's component types. */
export function drawComponent(part: Part, files: ShownFile[], cast: Cast): Child {
  const draw = (inner: Part): Child => drawComponent(inner, files, cast);
  switch (part.type) {
    case 1:
      return h('div', { class: 'row', 'data-key': rowKey(part) }, part.components.map(draw));
    case 2:
      return button(part, cast);
    case 3:
      return selectButton(part, defaultsOf(part));
    case 9:
      return h('div', { class: 'top' }, h('div', { class: 'words' }, part.components.map(draw)), draw(part.accessory));
    case 10:
      return richText('text', part.content, cast);
    case 11:
      return picture('thumbnail', part.media.url, files, part.description);
    case 12:
      return part.items.map(({ media, description }) => picture('picture', media.url, files, description));
    case 13:
      return files.filter(({ url }) => url === part.file.url).map(attachment);
    case 14:
      return h('hr', { class: part.divider === false && 'gap' });
    case 17:
      return card(part.accent_color, part.components.map(draw));
    default:
      return absentMenu();
  }
}

export function absentMenu(): HTMLElement {
  return h('span', { class: 'absent' }, 'A menu of people or channels, which the playground cannot show');
}

/** A row is known by its last control, so that it survives the loss of the row above. */
function rowKey({ components }: Row): string {
  const last = components.at(-1);
  return last?.type === 2 ? captionOf(last) : 'select';
}

export function captionOf({ emoji, label }: Pick<Button, 'emoji' | 'label'>): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

function button(part: Button, cast: Cast): Child {
  const caption = captionOf(part);
  if (part.url) return link(part.url, `${caption} ↗`, cast, 'button secondary');
  const { style, custom_id, disabled } = part;
  const className = `button ${BUTTON_STYLES[style]}`;
  return h('button', { class: className, 'data-key': caption, 'data-control': custom_id, disabled }, caption);
}

export function defaultsOf({ options }: Pick<Select, 'options'>): string[] {
  return options.filter((option) => option.default).map((option) => option.value);
}

export function selectButton({ custom_id, placeholder, options, disabled }: Select, picked: string[]): HTMLElement {
  const chosen = options.filter(({ value }) => picked.includes(value)).map(captionOf);
  const className = chosen.length > 0 ? 'select' : 'select empty';
  return h(
    'button',
    { type: 'button', class: className, 'aria-haspopup': 'listbox', 'data-control': custom_id, disabled },
    chosen.join(', ') || placeholder || 'Choose',
  );
}

export function findSelect(parts: readonly Part[], id: string | undefined): Select | undefined {
  for (const part of parts) {
    if (part.type === 3 && part.custom_id === id) return part;
    const inner = 'components' in part && findSelect(part.components, id);
    if (inner) return inner;
  }
  return undefined;
}

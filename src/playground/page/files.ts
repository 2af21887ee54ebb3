import type { ShownFile } from '../protocol.ts';
import { h } from './dom.ts';

/** Only the bot's own uploads are shown: the page fetches nothing from elsewhere. */
export function picture(className: string, url: string, files: ShownFile[], alt?: string | null): HTMLElement {
  const file = files.find((each) => each.url === url);
  if (!file) return h('span', { class: 'absent' }, `A picture at ${url}`);
  const { id, width, height, filename } = file;
  return h('img', { class: className, width, height, alt: alt ?? file.alt ?? filename, src: `/files/${id}` });
}

export function attachment(file: ShownFile): HTMLElement {
  const { id, url, contentType, filename, size } = file;
  if (contentType.startsWith('image/')) return picture('picture', url, [file]);
  return h(
    'a',
    { class: 'download', href: `/files/${id}`, download: filename },
    h('span', {}, filename),
    h('small', {}, size < 1024 ? `${size} bytes` : `${Math.round(size / 1024)} KiB`),
  );
}

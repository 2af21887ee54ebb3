import { controlsOf } from '../../src/standin/index.ts';

/** A message's markdown, as it was sent. */
export function sourceOf(message) {
  const embeds = message.embeds.flatMap(({ author, title, description, fields = [], footer }) => [
    author?.name,
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  return [message.content, ...embeds].filter(Boolean).join('\n');
}

/** A message as a person reads it, without bold marks and escapes. */
export function textOf(message) {
  return sourceOf(message).replace(/\\(.)|\*\*/g, '$1');
}

/** The tiles of a drawn board, from its alt text: `_E__O _O___`. */
export function tilesOn(message) {
  const spoken = message.attachments[0].alt.replace(/^.*?: /, '');
  return spoken.includes('blank') ? spoken.replaceAll('blank', '_').replaceAll(' ', '').replaceAll('/', ' ') : spoken;
}

export function labelsOn(message) {
  return controlsOf(message).map((control) => control.label ?? control.placeholder);
}

export function deadlineOn(message) {
  return Number(sourceOf(message).match(/<t:(\d+):R>/)[1]) * 1000;
}

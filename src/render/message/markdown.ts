import { tidy } from '../../engine/index.ts';

/**
 * Users' text as it was typed: no formatting, link, mention, emoji code or timestamp.
 * discord.js's escapeMarkdown misses most of those, and some runs of underscores.
 */
export function plain(text: string): string {
  return text.replace(/[\r\n\u2028\u2029]+/g, ' ').replace(/[\\*_~`|>#[\]<@:./-]|^\+|(?<=^\d+)\)/g, '\\$&');
}

/** The start of a text, for quoting it back. */
export function excerpt(text: string, most = 80): string {
  const line = tidy(text.slice(0, most * 4));
  if (line.length <= most || [...line].length <= most) return plain(line);
  const start = [...line].slice(0, most - 1).join('');
  return plain(`${start.trimEnd()}…`);
}

export function codeBlock(text: string): string {
  return `\`\`\`\n${text.replace(/`(?=`)/g, '`\u200b')}\n\`\`\``;
}

/** Each reader's app counts this down, with no edit from the bot. It is rounded down, so as never to promise more than there is. */
export function countdown(at: number): string {
  return `<t:${Math.floor(at / 1000)}:R>`;
}

/** One line for each part, leaving out those that are empty or do not apply. */
export function joinLines(...parts: (string | number | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Undoes `plain`, for a member's text that a private message has held for them. */
export function asTyped(escaped: string): string {
  return escaped.replace(/\\(.)/g, '$1');
}

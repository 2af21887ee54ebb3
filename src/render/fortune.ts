import type { Language } from '../languages/language.ts';
import { plain } from './markdown.ts';
import { COLORS, type Message } from './message.ts';
export function renderFortune({ say }: Language, fortune: string): Message {
  return { embeds: [{ color: COLORS.brand, title: say('fortune-title'), description: plain(fortune) }] };
}

import { PRICES } from '../engine/rules.ts';
import type { Language } from '../languages/language.ts';
import { COLORS, type Message } from './message.ts';

const SECTIONS = ['start', 'turn', 'more', 'kept'] as const;

export function renderHelp({ say }: Language): Message {
  const fields = SECTIONS.map((section) => ({
    name: say(`help-${section}-title`),
    value: say(`help-${section}`, { price: PRICES.vowel }),
  }));
  return { embeds: [{ color: COLORS.brand, title: say('help-title'), fields }] };
}

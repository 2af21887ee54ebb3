import type { Language } from '../languages/language.ts';
import { PACK_LIMITS } from '../puzzles/pack/limits.ts';
import { controlId } from './control-ids.ts';
import { plain } from './markdown.ts';
import { button, COLORS, type Message, notice } from './message.ts';

interface Named {
  name: string;
  size: number;
}

export function renderExport(language: Language, { name, size }: Named, data: Buffer): Message {
  const fileName = `${name.replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '') || 'pack'}.csv`;
  const text = language.say('pack-exported', { name: plain(name), size });
  return { ...notice(text), files: [{ name: fileName, contentType: 'text/csv', data }] };
}

export function renderPacks(language: Language, packs: readonly Named[], defaultPack: string | null): Message {
  if (packs.length === 0) return notice(language.say('packs-none'));
  const lines = packs.map(({ name, size }) =>
    language.say(name === defaultPack ? 'packs-line-default' : 'packs-line', { name: plain(name), size }),
  );
  const title = language.say('packs-title', { count: packs.length, most: PACK_LIMITS.packs });
  return { embeds: [{ color: COLORS.brand, title, description: lines.join('\n') }] };
}

export function askToRemove(language: Language, { name, size }: Named): Message {
  return notice(
    language.say('pack-ask-remove', { name: plain(name), size }),
    button(controlId('remove-pack', name), language.say('pack-remove'), 'danger'),
    button(controlId('cancel'), language.say('button-cancel')),
  );
}

export function renderRemoved(language: Language, name: string): Message {
  return notice(language.say('pack-removed', { name: plain(name) }));
}

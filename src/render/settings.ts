import type { ServerSettings } from '../community/settings.ts';
import type { Language } from '../languages/language.ts';
import { BANK_NAME } from '../puzzles/pack-name.ts';
import { plain } from './markdown.ts';
import { COLORS, type Message } from './message.ts';
export function renderSettings({ say }: Language, settings: ServerSettings, changed: boolean): Message {
  const { turnMs, timeZone, pictures, defaultPack, starterRole, ownPhrases } = settings;
  const lines = [
    say('setting-turn', { seconds: turnMs / 1000 }),
    say('setting-time-zone', { zone: plain(timeZone) }),
    say(pictures ? 'setting-pictures-on' : 'setting-pictures-off'),
    say('setting-default-pack', { pack: plain(defaultPack ?? BANK_NAME) }),
    starterRole ? say('setting-starter-role', { role: starterRole }) : say('setting-starter-everyone'),
    say(ownPhrases ? 'setting-own-phrases-on' : 'setting-own-phrases-off'),
  ];
  const title = say(changed ? 'settings-saved' : 'settings-title');
  return {
    embeds: [{ color: COLORS.brand, title, description: lines.join('\n'), footer: { text: say('settings-footer') } }],
  };
}

import type { Seat } from '../engine/actions.ts';
import { modeOf } from '../engine/modes.ts';
import { playerAt } from '../engine/seats.ts';
import type { Act } from '../engine/state.ts';
import type { View } from '../engine/view.ts';
import { type Language, languageOf } from '../languages/language.ts';
import { plain } from './markdown.ts';
/** Public boards speak the game's language. */
export function languageIn({ rules }: Pick<View, 'rules'>): Language {
  return languageOf(rules.language);
}

export function nameOf(view: View, seat: Seat): string {
  const { name, level } = playerAt(view, seat);
  return level === null ? plain(name) : `🤖\u00a0${name}`;
}

export function modeName(view: View): string {
  return languageIn(view).say(`mode-${view.rules.mode}`);
}

/** A game of one act goes by its mode's name. */
export function actName(view: View, { kind, number }: Act): string {
  const { acts, rounds } = modeOf(view);
  if (acts.length === 1 && !rounds) return modeName(view);
  return languageIn(view).say(`act-${kind}`, { number, rounds: view.rules.rounds });
}

/** The first few entries, and how many more there are. */
export function firstFew({ say }: Language, entries: readonly string[], most: number): string[] {
  if (entries.length <= most) return [...entries];
  return [...entries.slice(0, most), say('and-more', { count: entries.length - most })];
}

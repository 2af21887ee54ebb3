import { accept, type Result } from './result.ts';
import { characters, parseText, type TextRefusal } from './text.ts';

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;

export type Season = (typeof SEASONS)[number];

export interface Theme {
  title: string;
  nouns: Record<Season, string>;
  endings: readonly string[];
}

export interface Sitter {
  name: string;
  season: Season;
  adjectives: readonly [string, string];
}

export function parseSeason(input: string): Season | null {
  const word = input.trim().toLowerCase();
  return SEASONS.find((season) => season === (word === 'fall' ? 'autumn' : word)) ?? null;
}

export function tellFortune({ name, season, adjectives }: Sitter, theme: Theme): Result<string, TextRefusal> {
  const who = parseText('name', name);
  if (!who.ok) return who;
  const first = parseText('adjective', adjectives[0]);
  if (!first.ok) return first;
  const second = parseText('adjective', adjectives[1]);
  if (!second.ok) return second;

  const length = characters(who.value).length;
  const adjective = length % 2 === 0 ? first.value : second.value;
  return accept(`${who.value}, the ${adjective} ${theme.nouns[season]} that ${theme.endings[length % 3]}`);
}

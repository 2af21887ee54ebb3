import themes from '../../data/en/fortunes.json' with { type: 'json' };
import type { Theme } from '../engine/fortune.ts';

export const THEMES: ReadonlyMap<string, Theme> = new Map(Object.entries(themes));
export const DEFAULT_THEME: Theme = themes.cpp;

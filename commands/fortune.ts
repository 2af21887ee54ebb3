import type { Command } from '../src/discord/command.ts';
import { parseSeason, SEASONS, tellFortune } from '../src/engine/fortune.ts';
import { DEFAULT_THEME, THEMES } from '../src/puzzles/fortune-themes.ts';
import { renderFortune } from '../src/render/fortune.ts';

export const fortune: Command = {
  name: 'fortune',
  options: {
    name: { type: 'string', required: true },
    season: { type: 'string', choices: SEASONS, required: true },
    adjective1: { type: 'string', required: true },
    adjective2: { type: 'string', required: true },
    theme: { type: 'string', choices: [...THEMES.keys()], nameChoice: (_, theme) => THEMES.get(theme)?.title ?? theme },
  },

  async run({ interaction: { options }, reply, publicLanguage }) {
    const season = parseSeason(options.getString('season', true));
    if (!season) return reply.refuse({ code: 'unknown' });
    const adjectives = [options.getString('adjective1', true), options.getString('adjective2', true)] as const;
    const theme = THEMES.get(options.getString('theme') ?? '') ?? DEFAULT_THEME;
    const told = tellFortune({ name: options.getString('name', true), season, adjectives }, theme);
    await (told.ok ? reply.publicly(renderFortune(publicLanguage, told.value)) : reply.refuse(told.refusal));
  },
};

import type { Command } from '../src/discord/command.ts';
import { defineCommand } from '../src/discord/definitions.ts';
import { parseSeason, SEASONS, tellFortune } from '../src/engine/fortune.ts';
import { DEFAULT_THEME, THEMES } from '../src/puzzles/fortune-themes.ts';
import { renderFortune } from '../src/render/word-play.ts';

export const fortune: Command = {
  definition: defineCommand('fortune', 'Find out which kind of programmer you are')
    .addStringOption((option) => option.setName('name').setDescription('Your name').setRequired(true))
    .addStringOption((option) =>
      option
        .setName('season')
        .setDescription('The time of year when you were born')
        .setChoices(SEASONS.map((season) => ({ name: season, value: season })))
        .setRequired(true),
    )
    .addStringOption((option) => option.setName('adjective1').setDescription('An adjective').setRequired(true))
    .addStringOption((option) => option.setName('adjective2').setDescription('Another adjective').setRequired(true))
    .addStringOption((option) =>
      option
        .setName('theme')
        .setDescription('The kind of fortune (default: C++)')
        .setChoices([...THEMES].map(([value, { title }]) => ({ name: title, value }))),
    ),

  async run({ interaction: { options }, reply }) {
    const season = parseSeason(options.getString('season', true));
    if (!season) return reply.refuse({ code: 'unknown' });
    const adjectives = [options.getString('adjective1', true), options.getString('adjective2', true)] as const;
    const theme = THEMES.get(options.getString('theme') ?? '') ?? DEFAULT_THEME;
    const told = tellFortune({ name: options.getString('name', true), season, adjectives }, theme);
    await (told.ok ? reply.publicly(renderFortune(told.value)) : reply.refuse(told.refusal));
  },
};

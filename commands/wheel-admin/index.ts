import type { Command } from '../../src/discord/command.ts';
import { categories } from './categories.ts';
import { leaderboard } from './leaderboard.ts';
import { pack } from './packs.ts';
import { schedule } from './schedule.ts';
import { settings } from './settings.ts';

export const wheelAdmin: Command = {
  name: 'wheel-admin',
  managersOnly: true,
  subcommands: [settings, categories, pack, schedule, leaderboard],
};

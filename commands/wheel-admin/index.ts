import type { Command } from '../../src/discord/command.ts';
import { categories } from './categories.ts';
import { pack } from './packs.ts';
import { settings } from './settings.ts';

export const wheelAdmin: Command = {
  name: 'wheel-admin',
  managersOnly: true,
  subcommands: [settings, categories, pack],
};

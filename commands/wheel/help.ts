import { defineSubcommand, type Subcommand } from '../../src/discord/definitions.ts';
import { HELP } from '../../src/render/help.ts';

export const help: Subcommand = {
  definition: defineSubcommand('help', 'How to play, and what the bot keeps'),
  run: ({ reply }) => reply.privately(HELP),
};

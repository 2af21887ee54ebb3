import type { Command } from '../../src/discord/command.ts';
import { renderHelp } from '../../src/render/help.ts';
export const help: Command = { name: 'help', run: ({ reply, language }) => reply.privately(renderHelp(language)) };

import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import type { Command, Context } from '../../src/discord/command.ts';
import { defineCommand, delegate } from '../../src/discord/definitions.ts';
import { managesServer } from '../../src/discord/members.ts';
import { importPack } from './pack-import.ts';
import { exportPack, list, remove } from './packs.ts';
import { settings } from './settings.ts';

const PACK = [importPack, exportPack, list, remove];
const { run, suggest, controls } = delegate([settings, ...PACK]);

/** A server's admins can open any command to anyone, so the permission is checked here as well. */
function forManagers<Kind extends Context, Rest extends unknown[]>(
  handler: (context: Kind, ...rest: Rest) => Promise<void>,
): (context: Kind, ...rest: Rest) => Promise<void> {
  return (context, ...rest) =>
    managesServer(context.interaction) ? handler(context, ...rest) : context.reply.refuse({ code: 'managers-only' });
}

export const wheelAdmin: Command = {
  definition: defineCommand('wheel-admin', 'Settings and puzzle packs for this server')
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addSubcommand(settings.definition)
    .addSubcommandGroup((group) => {
      for (const { definition } of PACK) group.addSubcommand(definition);
      return group.setName('pack').setDescription('This server’s own puzzles');
    }),
  run: forManagers(run),
  suggest: async (context) => (managesServer(context.interaction) ? suggest(context) : []),
  controls: Object.fromEntries(Object.entries(controls).map(([route, control]) => [route, forManagers(control)])),
};

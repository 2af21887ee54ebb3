import type { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Control, Suggest } from '../../src/discord/command.ts';
import { defineSubcommand, matching, type Subcommand } from '../../src/discord/definitions.ts';
import { parsePackName } from '../../src/puzzles/pack-name.ts';
import { askToRemove, renderExport, renderPacks, renderRemoved } from '../../src/render/admin.ts';

function forOnePack(name: string, description: string): SlashCommandSubcommandBuilder {
  return defineSubcommand(name, description).addStringOption((option) =>
    option.setName('name').setDescription('The pack').setAutocomplete(true).setRequired(true),
  );
}

const suggest: Suggest = async ({ interaction, packs, serverId }) =>
  matching(await packs.names(serverId), interaction.options.getFocused());

export const exportPack: Subcommand = {
  definition: forOnePack('export', 'Download a pack as a CSV file'),
  suggest,

  async run({ interaction, packs, serverId, reply }) {
    const typed = interaction.options.getString('name', true);
    const name = parsePackName(typed) ?? '';
    await reply.defer();
    const sent = await packs.export(serverId, name, (file, size) => reply.privately(renderExport(name, size, file)));
    if (!sent.ok) await reply.refuse(sent.refusal);
    else if (!sent.value) await reply.refuse({ code: 'no-pack', name: typed });
  },
};

export const list: Subcommand = {
  definition: defineSubcommand('list', 'List this server’s packs'),

  async run({ packs, servers, serverId, reply }) {
    await reply.privately(renderPacks(await packs.list(serverId), servers.settings(serverId).defaultPack));
  },
};

const confirmRemoval: Control = async ({ packs, servers, serverId, reply }, [name = '']) => {
  if (servers.settings(serverId).defaultPack === name) await servers.configure(serverId, { defaultPack: null });
  await ((await packs.remove(serverId, name))
    ? reply.update(renderRemoved(name))
    : reply.refuse({ code: 'no-pack', name }));
};

export const remove: Subcommand = {
  definition: forOnePack('remove', 'Remove a pack'),
  suggest,

  async run({ interaction, packs, serverId, reply }) {
    const typed = interaction.options.getString('name', true);
    const pack = (await packs.list(serverId)).find(({ name }) => name === parsePackName(typed));
    await (pack ? reply.privately(askToRemove(pack.name, pack.size)) : reply.refuse({ code: 'no-pack', name: typed }));
  },

  controls: { 'remove-pack': confirmRemoval },
};

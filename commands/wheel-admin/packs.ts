import type { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Control, Suggest } from '../../src/discord/command.ts';
import { defineSubcommand, matching, type Subcommand } from '../../src/discord/definitions.ts';
import { writePack } from '../../src/puzzles/pack/index.ts';
import { parsePackName } from '../../src/puzzles/pack-name.ts';
import { askToRemove, renderExport, renderPacks, renderRemoved } from '../../src/render/admin.ts';
import { deletePack, listPacks, loadPack, packNames, packSummary } from '../../src/store/packs.ts';

function forOnePack(name: string, description: string): SlashCommandSubcommandBuilder {
  return defineSubcommand(name, description).addStringOption((option) =>
    option.setName('name').setDescription('The pack').setAutocomplete(true).setRequired(true),
  );
}

const suggest: Suggest = async ({ interaction, db, serverId }) =>
  matching(await packNames(db, serverId), interaction.options.getFocused());

export const exportPack: Subcommand = {
  definition: forOnePack('export', 'Download a pack as a CSV file'),
  suggest,

  async run({ interaction, db, serverId, reply }) {
    const typed = interaction.options.getString('name', true);
    const name = parsePackName(typed);
    const puzzles = name && (await loadPack(db, serverId, name));
    if (!puzzles) return reply.refuse({ code: 'no-pack', name: typed });
    await reply.defer();
    await reply.privately(renderExport(name, puzzles.length, await writePack(puzzles)));
  },
};

export const list: Subcommand = {
  definition: defineSubcommand('list', 'List this server’s packs'),

  async run({ db, servers, serverId, reply }) {
    await reply.privately(renderPacks(await listPacks(db, serverId), servers.settings(serverId).defaultPack));
  },
};

const confirmRemoval: Control = async ({ db, servers, serverId, reply }, [name = '']) => {
  if (servers.settings(serverId).defaultPack === name) await servers.configure(serverId, { defaultPack: null });
  await ((await deletePack(db, serverId, name))
    ? reply.update(renderRemoved(name))
    : reply.refuse({ code: 'no-pack', name }));
};

export const remove: Subcommand = {
  definition: forOnePack('remove', 'Remove a pack'),
  suggest,

  async run({ interaction, db, serverId, reply }) {
    const typed = interaction.options.getString('name', true);
    const pack = await packSummary(db, serverId, parsePackName(typed) ?? '');
    await (pack ? reply.privately(askToRemove(pack.name, pack.size)) : reply.refuse({ code: 'no-pack', name: typed }));
  },

  controls: { 'remove-pack': confirmRemoval },
};

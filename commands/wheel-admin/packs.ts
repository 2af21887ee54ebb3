import type { Command, Control, Suggest } from '../../src/discord/command.ts';
import { matching } from '../../src/discord/definitions.ts';
import { parsePackName } from '../../src/puzzles/pack-name.ts';
import { askToRemove, renderExport, renderPacks, renderRemoved } from '../../src/render/packs.ts';
import { importPack } from './pack-import.ts';

const ONE_PACK = { name: { type: 'string', autocomplete: true, required: true } } as const;

const suggest: Suggest = async ({ interaction, packs, serverId }) =>
  matching(await packs.names(serverId), interaction.options.getFocused());

const exportPack: Command = {
  name: 'export',
  options: ONE_PACK,
  suggest,

  async run({ interaction, packs, serverId, reply, language }) {
    const typed = interaction.options.getString('name', true);
    const name = parsePackName(typed) ?? '';
    await reply.defer();
    const sent = await packs.export(serverId, name, (file, size) =>
      reply.privately(renderExport(language, { name, size }, file)),
    );
    if (!sent.ok) await reply.refuse(sent.refusal);
    else if (!sent.value) await reply.refuse({ code: 'no-pack', name: typed });
  },
};

const list: Command = {
  name: 'list',

  async run({ packs, servers, serverId, reply, language }) {
    await reply.privately(renderPacks(language, await packs.list(serverId), servers.settings(serverId).defaultPack));
  },
};

const confirmRemoval: Control = async ({ packs, servers, serverId, reply, language }, [name = '']) => {
  if (servers.settings(serverId).defaultPack === name) await servers.configure(serverId, { defaultPack: null });
  await ((await packs.remove(serverId, name))
    ? reply.update(renderRemoved(language, name))
    : reply.refuse({ code: 'no-pack', name }));
};

const remove: Command = {
  name: 'remove',
  options: ONE_PACK,
  suggest,

  async run({ interaction, packs, serverId, reply, language }) {
    const typed = interaction.options.getString('name', true);
    const pack = (await packs.list(serverId)).find(({ name }) => name === parsePackName(typed));
    await (pack ? reply.privately(askToRemove(language, pack)) : reply.refuse({ code: 'no-pack', name: typed }));
  },

  controls: { 'remove-pack': confirmRemoval },
};

export const pack: Command = { name: 'pack', subcommands: [importPack, exportPack, list, remove] };

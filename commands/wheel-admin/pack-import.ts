import type { Command, Control } from '../../src/discord/command.ts';
import { download } from '../../src/discord/download.ts';
import { PACK_LIMITS } from '../../src/puzzles/pack/limits.ts';
import { parsePackName } from '../../src/puzzles/pack-name.ts';
import { renderImport, renderImportRefusal } from '../../src/render/pack-import.ts';

const replace: Control = async (context, [id = '']) => {
  const { packs, reply, language } = context;
  await reply.defer();
  const done = await packs.replace(context, id);
  await (done.ok
    ? reply.update(renderImport(language, done.value, id))
    : reply.privately(renderImportRefusal(language, done.refusal)));
};

export const importPack: Command = {
  name: 'import',
  options: { file: { type: 'attachment', required: true }, name: { type: 'string', required: true } },

  async run(context) {
    const { interaction, packs, reply, language } = context;
    const file = interaction.options.getAttachment('file', true);
    const name = parsePackName(interaction.options.getString('name', true));
    if (!name) return reply.refuse({ code: 'bad-pack-name' });
    if (file.size > PACK_LIMITS.bytes)
      return reply.privately(renderImportRefusal(language, { code: 'too-big', limit: PACK_LIMITS.bytes }));
    await reply.defer();
    const fetch = (): Promise<Buffer | null> => download(file.url, PACK_LIMITS.bytes);
    const done = await packs.import(context, interaction.id, name, { name: file.name, fetch });
    await reply.privately(
      done.ok ? renderImport(language, done.value, interaction.id) : renderImportRefusal(language, done.refusal),
    );
  },

  controls: { 'replace-pack': replace },
};

import { setImmediate } from 'node:timers/promises';
import type { Context, Control } from '../../src/discord/command.ts';
import { defineSubcommand, type Subcommand } from '../../src/discord/definitions.ts';
import { download } from '../../src/discord/download.ts';
import { PACK_LIMITS, readPack } from '../../src/puzzles/pack/index.ts';
import { parsePackName } from '../../src/puzzles/pack-name.ts';
import {
  askToReplace,
  BAD_PACK_NAME,
  DOWNLOAD_FAILED,
  renderImported,
  renderPackRefusal,
  TOO_MANY_PACKS,
} from '../../src/render/admin.ts';
import type { Message } from '../../src/render/message.ts';
import { Queues } from '../../src/runtime/queues.ts';
import { packNames, savePack } from '../../src/store/packs.ts';
import { discardPending, loadPending, savePending } from '../../src/store/pending.ts';

/** A server's imports go one at a time, so that a flood of them cannot crowd out other servers' moves. */
const imports = new Queues();

async function takeIn(context: Context, name: string, file: { url: string; name: string }): Promise<Message> {
  const { db, clock, serverId, interaction } = context;
  const bytes = await download(file.url, PACK_LIMITS.bytes);
  if (!bytes) return DOWNLOAD_FAILED;
  const pack = await readPack(bytes, file.name);
  if (!pack.ok) return renderPackRefusal(pack.refusal);
  const { puzzles, skipped } = pack.value;
  if (puzzles.length === 0) return renderImported(name, 0, skipped);

  switch (await savePack(db, serverId, name, puzzles, false)) {
    case 'saved':
      return renderImported(name, puzzles.length, skipped);
    case 'too-many':
      return TOO_MANY_PACKS;
    case 'exists':
      // Other channels' moves get a turn between two large writes.
      await setImmediate();
      await savePending(db, context, interaction.id, { pack: name, puzzles }, clock.now());
      return askToReplace(name, puzzles.length, skipped, interaction.id);
  }
}

const replace: Control = async (context, [id = '']) => {
  const { db, clock, serverId, reply } = context;
  const pending = await loadPending(db, context, id, clock.now());
  if (!pending?.pack) return reply.refuse({ code: 'expired' });
  await reply.defer();
  if ((await savePack(db, serverId, pending.pack, pending.puzzles, true)) === 'too-many')
    return reply.privately(TOO_MANY_PACKS);
  await reply.update(renderImported(pending.pack, pending.puzzles.length));
  await discardPending(db, id);
};

export const importPack: Subcommand = {
  definition: defineSubcommand('import', 'Add a pack from a text, CSV, TSV or JSON file')
    .addAttachmentOption((option) =>
      option
        .setName('file')
        .setDescription('One puzzle a line, with a category if you like; up to 5 MiB')
        .setRequired(true),
    )
    .addStringOption((option) => option.setName('name').setDescription('What to call the pack').setRequired(true)),

  async run(context) {
    const { interaction, db, serverId, reply } = context;
    const file = interaction.options.getAttachment('file', true);
    const name = parsePackName(interaction.options.getString('name', true));
    if (!name) return reply.privately(BAD_PACK_NAME);
    if (file.size > PACK_LIMITS.bytes)
      return reply.privately(renderPackRefusal({ code: 'too-big', limit: PACK_LIMITS.bytes }));
    const names = await packNames(db, serverId);
    if (names.length >= PACK_LIMITS.packs && !names.includes(name)) return reply.privately(TOO_MANY_PACKS);
    await reply.defer();
    await reply.privately(await imports.run(serverId, () => takeIn(context, name, file)));
  },

  controls: { 'replace-pack': replace },
};

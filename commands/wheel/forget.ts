import type { Control } from '../../src/discord/command.ts';
import { defineSubcommand, type Subcommand } from '../../src/discord/definitions.ts';
import { ASK_TO_FORGET, FORGOTTEN } from '../../src/render/community.ts';
import { eraseMember } from '../../src/store/erasure.ts';

const erase: Control = async ({ db, games, actor, reply }) => {
  // Games first, so that one which ends meanwhile cannot write new statistics.
  await games.forget(actor.id);
  await eraseMember(db, actor.id);
  await reply.update(FORGOTTEN);
};

export const forget: Subcommand = {
  definition: defineSubcommand('forget', 'Erase all that the bot keeps about you'),
  run: ({ reply }) => reply.privately(ASK_TO_FORGET),
  controls: { forget: erase },
};

import { forgetMember } from '../../src/community/records.ts';
import { uncrown } from '../../src/discord/champions.ts';
import type { Command, Control } from '../../src/discord/command.ts';
import { askToForget } from '../../src/render/community.ts';
import { notice } from '../../src/render/message.ts';

const erase: Control = async (context) => {
  await uncrown(context, context.actor.id);
  await forgetMember(context, context.actor.id);
  await context.reply.update(notice(context.language.say('forgotten')));
};

export const forget: Command = {
  name: 'forget',
  run: ({ reply, language }) => reply.privately(askToForget(language)),
  controls: { forget: erase },
};

import type { Command } from '../../src/discord/command.ts';
import { view } from '../../src/engine/view.ts';
import { renderSpoken } from '../../src/render/spoken-game.ts';
export const board: Command = {
  name: 'board',
  options: { spoken: { type: 'boolean' } },

  async run({ interaction, reply, games, boards, trigger, language }) {
    const live = await games.look(trigger);
    if (!live) return reply.refuse({ code: 'no-game' });
    if (!interaction.options.getBoolean('spoken')) return boards.post(reply, live);
    await reply.privately(renderSpoken(language, view(live.saved.game)));
  },
};

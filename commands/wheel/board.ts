import type { Command } from '../../src/discord/command.ts';

export const board: Command = {
  name: 'board',

  async run({ reply, games, boards, trigger }) {
    const live = await games.look(trigger);
    await (live ? boards.post(reply, live) : reply.refuse({ code: 'no-game' }));
  },
};

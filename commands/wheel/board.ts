import { defineSubcommand, type Subcommand } from '../../src/discord/definitions.ts';

export const board: Subcommand = {
  definition: defineSubcommand('board', 'Bring the board to the bottom of the channel'),

  async run({ reply, games, boards, trigger }) {
    const live = await games.look(trigger);
    await (live ? boards.post(reply, live) : reply.refuse({ code: 'no-game' }));
  },
};

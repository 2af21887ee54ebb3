import { defineSubcommand, type Subcommand } from '../../src/discord/definitions.ts';

export const board: Subcommand = {
  definition: defineSubcommand('board', 'Bring the board to the bottom of the channel'),

  async run({ reply, games, boards, visit }) {
    const table = await games.look(visit);
    await (table ? boards.post(reply, table) : reply.refuse({ code: 'no-game' }));
  },
};

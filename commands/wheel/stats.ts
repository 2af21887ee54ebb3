import { streakOn } from '../../src/community/dailies.ts';
import { defineSubcommand, type Subcommand } from '../../src/discord/definitions.ts';
import { displayName } from '../../src/discord/members.ts';
import { renderStats } from '../../src/render/community.ts';
import { loadDaily } from '../../src/store/dailies.ts';
import { memberStats } from '../../src/store/statistics.ts';

const NO_DAILIES = { played: 0, won: 0, streak: 0, bestStreak: 0 };

export const stats: Subcommand = {
  definition: defineSubcommand('stats', 'A member’s record in this server').addUserOption((option) =>
    option.setName('user').setDescription('Whose (default: yours)'),
  ),

  async run({ interaction: { options }, db, servers, serverId, actor, reply }) {
    const user = options.getUser('user');
    const { id, name } = user ? { id: user.id, name: displayName(user, options.getMember('user')) } : actor;
    const daily = await loadDaily(db, serverId, id);
    const dailies = daily ? { ...daily, streak: streakOn(daily, servers.today(serverId)) } : NO_DAILIES;
    await reply.publicly(renderStats(name, await memberStats(db, serverId, id), dailies));
  },
};

import { periodsOf, type Span } from '../../src/community/calendar.ts';
import type { Context } from '../../src/discord/command.ts';
import { defineSubcommand, type Subcommand } from '../../src/discord/definitions.ts';
import { PAGE_SIZE, renderLeaderboard, SPAN_NAMES } from '../../src/render/community.ts';
import type { Message } from '../../src/render/message.ts';
import { standings } from '../../src/store/statistics.ts';

const SPANS: readonly Span[] = ['week', 'month', 'all'];

async function pageOf(
  { db, servers, serverId }: Context,
  wanted: string | null | undefined,
  page: number,
): Promise<Message> {
  const span = SPANS.find((known) => known === wanted) ?? 'week';
  const period = periodsOf(servers.today(serverId))[span];
  const slice = { skip: page * PAGE_SIZE, take: PAGE_SIZE + 1 };
  const winnings = await standings(db, serverId, 'winnings', period, slice);
  const streaks = await standings(db, serverId, 'streaks', period, slice);
  return renderLeaderboard({ span, page, winnings, streaks });
}

export const leaderboard: Subcommand = {
  definition: defineSubcommand('leaderboard', 'This server’s top winnings and daily streaks').addStringOption(
    (option) =>
      option
        .setName('period')
        .setDescription('Default: this week')
        .setChoices(SPANS.map((span) => ({ name: SPAN_NAMES[span].toLowerCase(), value: span }))),
  ),

  async run(context) {
    await context.reply.publicly(await pageOf(context, context.interaction.options.getString('period'), 0));
  },

  controls: {
    leaders: async (context, [span, page]) => context.reply.update(await pageOf(context, span, Number(page))),
  },
};

import type { APIEmbedField } from 'discord.js';
import type { Span } from '../community/calendar.ts';
import type { MemberStats, Score } from '../store/statistics.ts';
import { controlId } from './control-ids.ts';
import { count, dollars, plain } from './markdown.ts';
import { button, COLORS, type Message, notice, rows } from './message.ts';

export interface DailyStats {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
}

export interface LeaderboardPage {
  span: Span;
  page: number;
  /** Each holds one entry more than a page if there is a next page. */
  winnings: Score[];
  streaks: Score[];
}

export const PAGE_SIZE = 10;
export const SPAN_NAMES: Record<Span, string> = { week: 'This week', month: 'This month', all: 'All time' };
const MEDALS = ['🥇', '🥈', '🥉'];

export function renderStats(name: string, stats: MemberStats, daily: DailyStats): Message {
  const games = [
    `${count(stats.games, 'game')}, **${stats.wins}** won`,
    `${count(stats.solves, 'puzzle')} solved`,
    `**${dollars(stats.winnings)}** in all, ${dollars(stats.bestGame)} at best`,
  ];
  const dailies = [
    `${daily.played} played, **${daily.won}** solved`,
    `Streak: **${count(daily.streak, 'day')}**, ${daily.bestStreak} at best`,
  ];
  const fields = [
    { name: '🎡 Games', value: stats.games > 0 ? games.join('\n') : 'None yet. Try `/wheel start`.' },
    { name: '📅 Daily puzzles', value: daily.played > 0 ? dailies.join('\n') : 'None yet. Try `/wheel daily`.' },
  ];
  return { embeds: [{ color: COLORS.brand, author: { name: `Statistics for ${name}` }, fields }] };
}

export function renderLeaderboard({ span, page, winnings, streaks }: LeaderboardPage): Message {
  const table = (name: string, standings: Score[], score: (value: number) => string, empty: string): APIEmbedField => {
    const lines = standings.slice(0, PAGE_SIZE).map((standing, index) => {
      const place = page * PAGE_SIZE + index;
      return `${MEDALS[place] ?? `\`${place + 1}.\``} ${plain(standing.name)} **${score(standing.score)}**`;
    });
    return { name, value: lines.join('\n') || (page === 0 ? empty : 'Nobody else.') };
  };
  const hasNext = Math.max(winnings.length, streaks.length) > PAGE_SIZE;
  const turns = [
    ...(page > 0 ? [button(controlId('leaders', span, page - 1), 'Previous')] : []),
    ...(hasNext ? [button(controlId('leaders', span, page + 1), 'Next')] : []),
  ];
  const fields = [
    table('💰 Winnings', winnings, dollars, 'Nobody yet. Play `/wheel start` with a friend.'),
    table('🔥 Daily streaks', streaks, (days) => count(days, 'day'), 'Nobody yet. Try `/wheel daily`.'),
  ];
  const footer = {
    text: `${turns.length > 0 ? `Page ${page + 1} · ` : ''}Winnings count on the bot’s own puzzles, in games of two people or more`,
  };
  return {
    embeds: [{ color: COLORS.gold, title: `Leaderboard · ${SPAN_NAMES[span]}`, fields, footer }],
    components: rows(turns),
  };
}

export const ASK_TO_FORGET: Message = notice(
  'This erases your statistics, streaks and leaderboard places **in every server**, and takes you out of any game in progress. It cannot be undone.',
  button(controlId('forget'), 'Erase my data', 'danger'),
  button(controlId('cancel'), 'Cancel'),
);

export const FORGOTTEN: Message = notice('Done. The bot keeps nothing about you until you play again.');
export const CANCELLED: Message = notice('Cancelled. Nothing has changed.');

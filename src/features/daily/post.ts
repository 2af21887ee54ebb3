import { unprompted } from '../../live/game-map.ts';
import type { DailyPost } from '../../store/cards/cards.ts';
import { dailyPuzzle, solvedDays } from '../../store/daily/puzzles.ts';
import type { Schedule } from '../../store/schedules.ts';
import { type Results, resultsOf } from '../cards/results.ts';
import { type Leaders, leadersOf } from '../records/leaderboard.ts';
import type { InServer } from '../request.ts';
import { addDays, DAY_MS, periodsOf, weekdayOf } from '../servers/calendar.ts';
import { isOpen } from './dailies.ts';
import { serverStreakOn } from './streaks.ts';

/** What the daily post shows above today's puzzle. */
export interface Morning {
  /** A role's id. */
  ping: string | null;
  yesterday: Results;
  /** Yesterday's answer. Null if there was no puzzle, or while somebody can still finish it. */
  answer: string | null;
  streak: number;
  /** Last week's on a Monday, and last month's in a month's first post. */
  leaders: { contest: 'winnings' | 'streaks' | 'stars'; leaders: Leaders }[];
}

/** From the start of its day in UTC. Drawing it needs the day before's puzzle and results, so it must expire first. */
const KEEP_MS = 3 * DAY_MS;

export function dailyPostOf({ serverId, plan, day, lastDay }: Schedule): DailyPost {
  const { place } = unprompted(day, serverId, plan.channelId);
  const opensMonth = lastDay?.slice(0, 7) !== day.slice(0, 7);
  const expiresAt = Date.parse(day) + KEEP_MS;
  return { kind: 'daily', id: day, place, messageId: null, expiresAt, ping: plan.ping ?? null, opensMonth };
}

export async function morningOf(records: InServer, { id: day, ping, opensMonth }: DailyPost): Promise<Morning> {
  const { db, clock, servers, serverId } = records;
  const settings = servers.settings(serverId);
  const before = addDays(day, -1);
  const yesterday = await resultsOf(db, serverId, before);
  const isSecret = yesterday.unfinished > 0 && isOpen(settings, before, clock.now());
  const answer = isSecret ? null : ((await dailyPuzzle(db, serverId, before))?.phrase ?? null);
  const streak = serverStreakOn(settings, await solvedDays(db, serverId), day);
  const leaders: Morning['leaders'] = [];
  if (opensMonth) {
    const { month } = periodsOf(addDays(`${day.slice(0, 7)}-01`, -1));
    leaders.push({ contest: 'stars', leaders: await leadersOf(records, 'stars', month) });
  }
  for (const contest of weekdayOf(day) === 0 ? (['winnings', 'streaks'] as const) : [])
    leaders.push({ contest, leaders: await leadersOf(records, contest, periodsOf(before).week) });
  return { ping, yesterday, answer, streak, leaders };
}

import type { LiveGames } from '../live/live-games.ts';
import { type DailyRecord, loadDailyRecord } from '../store/dailies.ts';
import { eraseMember } from '../store/erasure.ts';
import type { Db } from '../store/schema.ts';
import { type MemberStats, memberStats, type Score, standings } from '../store/statistics.ts';
import { periodsOf, type Span } from './calendar.ts';
import type { Servers } from './servers.ts';
import { streakOn } from './streaks.ts';
/** Where a server's records are kept. */
export interface Records {
  db: Db;
  servers: Servers;
  serverId: string;
}

export interface MemberRecord {
  games: MemberStats;
  dailies: DailyRecord;
}

export interface LeaderboardPage {
  span: Span;
  page: number;
  /** Each holds one entry more than a page if there is a next page. */
  winnings: Score[];
  streaks: Score[];
}

export async function recordOf({ db, servers, serverId }: Records, userId: string): Promise<MemberRecord> {
  const daily = await loadDailyRecord(db, serverId, userId);
  const dailies = { ...daily, streak: streakOn(daily, servers.today(serverId)) };
  return { games: await memberStats(db, serverId, userId), dailies };
}

export async function leaderboardPage(
  { db, servers, serverId }: Records,
  span: Span,
  page: number,
  size: number,
): Promise<LeaderboardPage> {
  const period = periodsOf(servers.today(serverId))[span];
  const slice = { skip: page * size, take: size + 1 };
  const winnings = await standings(db, serverId, 'winnings', period, slice);
  return { span, page, winnings, streaks: await standings(db, serverId, 'streaks', period, slice) };
}

export async function forgetMember({ db, games }: { db: Db; games: LiveGames }, userId: string): Promise<void> {
  // Games first, so that one which ends meanwhile cannot write new statistics.
  await games.forget(userId);
  await eraseMember(db, userId);
}

import { type DailyRecord, loadDailyRecord } from '../../store/daily/records.ts';
import { clearStandings, eraseMember } from '../../store/erasure.ts';
import { allTimeStars } from '../../store/records/standings.ts';
import { type MemberStats, memberStats, rename } from '../../store/records/statistics.ts';
import { isOpen } from '../daily/dailies.ts';
import { streakOn } from '../daily/streaks.ts';
import type { InServer, MemberRequest } from '../request.ts';
import { periodsOf } from '../servers/calendar.ts';

export interface MemberRecord {
  games: MemberStats;
  dailies: DailyRecord;
  stars: number;
}

export async function recordOf({ db, clock, servers, serverId }: InServer, userId: string): Promise<MemberRecord> {
  const daily = await loadDailyRecord(db, serverId, userId);
  const settings = servers.settings(serverId);
  // A board from before midnight can still save the streak.
  const day = daily.day !== null && isOpen(settings, daily.day, clock.now()) ? daily.day : servers.today(serverId);
  const dailies = { ...daily, streak: streakOn(settings, daily, day) };
  return { games: await memberStats(db, serverId, userId), dailies, stars: await allTimeStars(db, serverId, userId) };
}

/** Updates a member's name on the leaderboards. It creates no record for someone who has none. */
export function noteName({ db, serverId, actor }: MemberRequest): Promise<void> {
  return rename(db, serverId, actor);
}

/** Takes one member, or with null everyone, off the leaderboards. */
export function clearLeaderboards({ db, servers, serverId }: InServer, userId: string | null): Promise<void> {
  return clearStandings(db, serverId, userId, Object.values(periodsOf(servers.today(serverId))));
}

/** Call it once the member is out of every game, so that a game which ends meanwhile cannot write new statistics. */
export function forgetMember({ db, servers, serverId }: InServer, userId: string): Promise<void> {
  return eraseMember(db, userId, Object.values(periodsOf(servers.today(serverId))));
}

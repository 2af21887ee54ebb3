import { type Game, playerAt } from '../../engine/index.ts';
import { beginResult, endResult } from '../../store/cards/results.ts';
import { dailyPuzzle, KEEP_DAY_MS, saveServerStreak, solvedDays } from '../../store/daily/puzzles.ts';
import { loadDailyRecord, saveDailyRecord } from '../../store/daily/records.ts';
import { addMember, addScores } from '../../store/records/statistics.ts';
import { markPlayed } from '../../store/schedules.ts';
import type { Db } from '../../store/schema.ts';
import { scoreOf } from '../cards/results.ts';
import { DAILY } from '../schedules/schedules.ts';
import { type Calendar, follows, periodsOf } from '../servers/calendar.ts';
import type { Servers } from '../servers/servers.ts';
import { afterEnding, serverStreakOn } from './streaks.ts';

/** A daily game's id is its day. */
export async function scoreDaily(db: Db, servers: Servers, serverId: string, game: Game): Promise<void> {
  const { id: day } = game;
  const [settings, member, score] = [servers.settings(serverId), playerAt(game, 0), scoreOf(game)];
  const attempt = { server_id: serverId, day, user_id: member.id };
  const before = await loadDailyRecord(db, serverId, member.id);
  // The puzzle's author may play it to keep their streak, but gets no place and no stars.
  const isAuthor = (await dailyPuzzle(db, serverId, day))?.author?.id === member.id;
  if (!score) {
    await saveDailyRecord(db, serverId, member.id, { ...before, day, played: before.played + 1 });
    if (!isAuthor) await beginResult(db, attempt, Date.parse(day) + KEEP_DAY_MS);
    return markPlayed(db, serverId, DAILY);
  }
  const record = afterEnding(settings, before, day, score.points > 0);
  await saveDailyRecord(db, serverId, member.id, record);
  await endResult(db, attempt, score);
  if (score.points === 0) return;
  const periods = Object.values(periodsOf(day));
  await addMember(db, serverId, member);
  await addScores(db, serverId, { contest: 'streaks', periods, scores: [{ id: member.id, score: record.streak }] });
  if (isAuthor) return;
  await addScores(db, serverId, { contest: 'stars', periods, scores: [{ id: member.id, score: score.points }] });
  await extendServerStreak(db, settings, serverId, day);
}

async function extendServerStreak(db: Db, calendar: Calendar, serverId: string, day: string): Promise<void> {
  const solved = await solvedDays(db, serverId);
  if (solved.some((each) => each.day === day)) return;
  const streak = serverStreakOn(calendar, solved, day) + 1;
  await saveServerStreak(db, serverId, day, streak);
  // A board from before midnight can be finished after somebody has solved the next day's.
  const next = solved.find((each) => each.day > day);
  if (next && follows(calendar, day, next.day)) await saveServerStreak(db, serverId, next.day, streak + 1);
}

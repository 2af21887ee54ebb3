import type { DailyRecord } from '../../store/daily/records.ts';
import { type Calendar, follows } from '../servers/calendar.ts';

export function afterEnding(calendar: Calendar, record: DailyRecord, day: string, won: boolean): DailyRecord {
  if (!won) return { ...record, streak: 0 };
  const streak = streakOn(calendar, record, day) + 1;
  return { ...record, won: record.won + 1, streak, bestStreak: Math.max(streak, record.bestStreak), lastWon: day };
}

/** A streak lives until a whole day passes without a win. */
export function streakOn(calendar: Calendar, record: Pick<DailyRecord, 'streak' | 'lastWon'>, day: string): number {
  return record.lastWon !== null && follows(calendar, record.lastWon, day) ? record.streak : 0;
}

/** The server's own streak, from the days on which somebody solved it, oldest first. */
export function serverStreakOn(calendar: Calendar, solved: { day: string; streak: number }[], day: string): number {
  const last = solved.findLast((each) => each.day <= day);
  return last ? streakOn(calendar, { streak: last.streak, lastWon: last.day }, day) : 0;
}

import type { DailyRecord } from '../store/dailies.ts';
import { addDays } from './calendar.ts';
export function afterOpening(record: DailyRecord, day: string): DailyRecord {
  return { ...record, day, played: record.played + 1 };
}

export function afterEnding(record: DailyRecord, day: string, won: boolean): DailyRecord {
  if (!won) return { ...record, streak: 0 };
  const streak = streakOn(record, day) + 1;
  return { ...record, won: record.won + 1, streak, bestStreak: Math.max(streak, record.bestStreak), lastWon: day };
}

/** A streak lives until a whole day passes without a win. */
export function streakOn({ streak, lastWon }: DailyRecord, day: string): number {
  return lastWon !== null && lastWon >= addDays(day, -1) ? streak : 0;
}

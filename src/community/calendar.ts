import type { Period } from '../store/statistics.ts';

export const DAY_MS = 24 * 3600_000;
const QUARTER_HOUR_MS = 15 * 60_000;
/** A month's table outlives the month in every time zone. */
const KEEP_PERIOD_MS = 40 * DAY_MS;

export type Span = 'week' | 'month' | 'all';

const formats = new Map<string, Intl.DateTimeFormat>();

/** The zone's proper name, or null if there is no such zone. */
export function parseTimeZone(input: string): string | null {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: input.trim().replaceAll(' ', '_') }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

/** The date, written `2026-01-31`, at a moment in a time zone. */
export function dayOf(at: number, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formats.set(timeZone, format);
  const [month, day, year] = format.format(at).split('/');
  return `${year}-${month}-${day}`;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** When the day after `day` begins. Every zone turns its day on a quarter hour, though not always after 24 hours. */
export function endOfDay(day: string, timeZone: string): number {
  let at = Date.parse(day) + DAY_MS / 4;
  while (dayOf(at, timeZone) <= day) at += QUARTER_HOUR_MS;
  return at;
}

/** The leaderboard periods that a day falls in. Weeks begin on Monday. */
export function periodsOf(day: string): Record<Span, Period> {
  const monday = addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
  const month = day.slice(0, 7);
  return {
    week: { key: `week ${monday}`, expiresAt: Date.parse(monday) + KEEP_PERIOD_MS },
    month: { key: `month ${month}`, expiresAt: Date.parse(month) + KEEP_PERIOD_MS },
    all: { key: 'all', expiresAt: null },
  };
}

import type { Period } from '../../store/records/statistics.ts';

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
/** From a period's first day. A month's standings must outlast the month in every time zone. */
const KEEP_PERIOD_MS = 40 * DAY_MS;

export type Span = 'week' | 'month' | 'all';

/** How a server counts its days, which are written `2026-01-31`. */
export interface Calendar {
  timeZone: string;
  zoneChange: ZoneChange | null;
}

/** Kept from the latest change of time zone, so that the change costs nobody a daily puzzle or a streak. */
interface ZoneChange {
  /** The date when the zone was changed. The server's date never goes back before it. */
  day: string;
  /** When that day, and the two before it, would have ended in the old zone. */
  ends: Record<string, number>;
  /** Days that were skipped or cut short, and so break no streak. */
  excused: string[];
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** The milliseconds of a fixed offset such as `UTC+5:30`, which Node 20's `Intl` does not take. Null for a place. */
export function offsetOf(timeZone: string): number | null {
  const [, sign, hours, minutes = 0] = timeZone.match(/^UTC([+-])(\d+)(?::(\d+))?$/) ?? [];
  return sign ? (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS : null;
}

/** What a zone's clocks show at a moment, as if that were UTC. */
function wallTime(at: number, timeZone: string): number {
  const offset = timeZone === 'UTC' ? 0 : offsetOf(timeZone);
  if (offset !== null) return at + offset;
  // Swedish writes dates as ISO 8601 does.
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  formats.set(timeZone, format);
  return Date.parse(`${format.format(at).replace(' ', 'T')}Z`);
}

/** The moment of a local time. If a clock change repeats that time, the first; if it skips it, an hour later. */
export function instantOf(day: string, minute: number, timeZone: string): number {
  const wall = Date.parse(day) + minute * MINUTE_MS;
  const byOffsetAt = (at: number): number => wall - (wallTime(at, timeZone) - at);
  const [before, after] = [byOffsetAt(wall - DAY_MS), byOffsetAt(wall + DAY_MS)];
  return [before, after].find((at) => wallTime(at, timeZone) === wall) ?? before;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** From 0, for Monday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function dayIn({ timeZone, zoneChange }: Calendar, at: number): string {
  const day = new Date(wallTime(at, timeZone)).toISOString().slice(0, 10);
  return zoneChange && zoneChange.day > day ? zoneChange.day : day;
}

export function nextDayAt({ timeZone }: Calendar, day: string): number {
  return instantOf(addDays(day, 1), 0, timeZone);
}

/** As `nextDayAt`, except that a change of zone neither takes time from a day nor brings back one that was over. */
export function endOfDay(calendar: Calendar, day: string): number {
  const { zoneChange } = calendar;
  const promised = zoneChange?.ends[day] ?? 0;
  return zoneChange && day < zoneChange.day ? promised : Math.max(promised, nextDayAt(calendar, day));
}

export function changeZone(old: Calendar, timeZone: string, now: number): Calendar {
  const day = dayIn(old, now);
  const ends = Object.fromEntries([-2, -1, 0].map((n) => addDays(day, n)).map((past) => [past, endOfDay(old, past)]));
  const moved = { timeZone, zoneChange: null };
  const lost = [0, 1, 2]
    .map((n) => addDays(day, n))
    .filter((next) => nextDayAt(moved, next) < Math.min(nextDayAt(old, next), now + DAY_MS / 2));
  const recent = old.zoneChange?.excused.filter((past) => past > addDays(day, -7)) ?? [];
  return { timeZone, zoneChange: { day, ends, excused: [...new Set([...recent, ...lost])] } };
}

/** Whether `day` continues a streak that last grew on `earlier`: only excused days lie between them. */
export function follows({ zoneChange }: Calendar, earlier: string, day: string): boolean {
  let next = addDays(earlier, 1);
  while (zoneChange?.excused.includes(next)) next = addDays(next, 1);
  return day <= next;
}

/** The leaderboard periods that a day falls in. Weeks begin on Monday. */
export function periodsOf(day: string): Record<Span, Period> {
  const monday = addDays(day, -weekdayOf(day));
  const month = day.slice(0, 7);
  return {
    week: { key: `week ${monday}`, expiresAt: Date.parse(monday) + KEEP_PERIOD_MS },
    month: { key: `month ${month}`, expiresAt: Date.parse(month) + KEEP_PERIOD_MS },
    all: { key: 'all', expiresAt: null },
  };
}

import type { Person, Refusal, RoundMove } from '../engine/actions.ts';
import { newGame, play, TURN_MS } from '../engine/game.ts';
import { accept, type Result, refuse } from '../engine/result.ts';
import type { Rules } from '../engine/state.ts';
import { type Dealer, WHOLE_BANK } from '../puzzles/dealer.ts';
import type { Clock } from '../runtime/clock.ts';
import { type Daily, dailyPuzzle, loadDaily, offerDailyPuzzle, saveDaily } from '../store/dailies.ts';
import type { Db } from '../store/schema.ts';
import { addStreak } from '../store/statistics.ts';
import { addDays, dayOf, periodsOf } from './calendar.ts';
import type { Servers } from './servers.ts';

export interface DailyParts {
  db: Db;
  clock: Clock;
  dealer: Dealer;
  servers: Servers;
}

export interface DailyMove {
  interactionId: string;
  serverId: string;
  by: Person;
  day: string;
  move: RoundMove;
}

const RULES: Rules = { mode: 'classic', rounds: 1, turnMs: TURN_MS, solo: true, ...WHOLE_BANK };
/** Enough to finish a game begun just before midnight, and too little to wait for others to give the answer away. */
const GRACE_MS = 15 * 60_000;
const NO_RECORD = { played: 0, won: 0, streak: 0, bestStreak: 0, lastWon: null, revision: 0 };

/** The member's game for today, begun if need be. The puzzle is drawn by lot when the day's first member asks. */
export async function openDaily(parts: DailyParts, serverId: string, member: Person): Promise<Daily> {
  const { db, clock, dealer, servers } = parts;
  const day = servers.today(serverId);
  const last = await loadDaily(db, serverId, member.id);
  // A change of time zone can turn the date back, but a day is played once.
  if (last && last.day >= day) return last;

  const puzzle =
    (await dailyPuzzle(db, serverId, day)) ??
    (await offerDailyPuzzle(db, serverId, day, await dealer.deal(serverId, WHOLE_BANK, 'classic'), clock.now()));
  // A classic game leaves nothing to chance, so it needs no seed.
  const game = newGame({ id: day, at: clock.now(), seed: [], starter: member, rules: RULES, puzzle });
  const record = last ?? NO_RECORD;
  const daily = { ...record, day, game, handled: null, played: record.played + 1, revision: record.revision + 1 };
  return (await saveDaily(db, serverId, member.id, daily)) ? daily : openDaily(parts, serverId, member);
}

export async function playDaily(parts: DailyParts, request: DailyMove): Promise<Result<Daily, Refusal>> {
  const { db, clock, servers } = parts;
  const { interactionId, serverId, by, day, move } = request;
  const before = await loadDaily(db, serverId, by.id);
  const lapsed = dayOf(clock.now() - GRACE_MS, servers.settings(serverId).timeZone) > day;
  if (before?.day !== day || lapsed) return refuse({ code: 'stale' });
  if (before.handled === interactionId) return accept(before);
  const played = play(before.game, { type: 'move', at: clock.now(), by: { ...by, moderator: false }, move });
  if (!played.ok) return played;
  const { game } = played.value;
  if (game === before.game) return accept(before);

  const daily = scored({ ...before, game, handled: interactionId, revision: before.revision + 1 });
  const saved = await db.transaction().execute(async (transaction) => {
    if (!(await saveDaily(transaction, serverId, by.id, daily))) return false;
    if (daily.won > before.won) await addStreak(transaction, serverId, by, daily.streak, Object.values(periodsOf(day)));
    return true;
  });
  return saved ? accept(daily) : playDaily(parts, request);
}

function scored(daily: Daily): Daily {
  const { stage } = daily.game;
  if (stage.kind !== 'over') return daily;
  if (stage.winners.length === 0) return { ...daily, streak: 0 };
  const streak = streakOn(daily, daily.day) + 1;
  return { ...daily, won: daily.won + 1, streak, bestStreak: Math.max(streak, daily.bestStreak), lastWon: daily.day };
}

/** A streak lives until a whole day passes without a win. */
export function streakOn({ streak, lastWon }: Daily, day: string): number {
  return lastWon !== null && lastWon >= addDays(day, -1) ? streak : 0;
}

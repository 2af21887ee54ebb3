import { scorecardsOf } from '../engine/scorecards.ts';
import { playerAt } from '../engine/seats.ts';
import type { Game } from '../engine/state.ts';
import { loadDailyRecord, saveDailyRecord, saveServerStreak, solvedDays } from '../store/dailies.ts';
import { saveResult } from '../store/daily-results.ts';
import { isWorthKeeping, keepFinished } from '../store/finished.ts';
import { type SavedGame, saveGame } from '../store/games.ts';
import { markPlayed } from '../store/schedules.ts';
import type { Db } from '../store/schema.ts';
import { addScorecards, addStreak } from '../store/statistics.ts';
import { type Calendar, follows, periodsOf } from './calendar.ts';
import { DAILY, scheduleBehind } from './schedules.ts';
import type { Servers } from './servers.ts';
import { afterEnding, afterOpening, serverStreakOn } from './streaks.ts';

type Entry = (transaction: Db) => Promise<void>;

/** Saves a change to a game with all that it adds to the records: both or neither. False if the write was stale. */
export function saveAndScore(db: Db, servers: Servers, next: SavedGame, previous: SavedGame | null): Promise<boolean> {
  const entry = entryFor(servers, next, previous?.game.id === next.game.id ? previous.game : null);
  if (!entry) return saveGame(db, next, previous);
  return db.transaction().execute(async (transaction) => {
    if (!(await saveGame(transaction, next, previous))) return false;
    await entry(transaction);
    return true;
  });
}

function entryFor(servers: Servers, { game, owner, place }: SavedGame, before: Game | null): Entry | null {
  const { serverId } = place;
  if (before?.stage.kind === 'over' || owner?.purpose === 'practice') return null;
  if (owner) return !before || game.stage.kind === 'over' ? (db) => scoreDaily(db, servers, serverId, game) : null;
  const cards = scorecardsOf(game);
  const schedule = game.stage.kind === 'over' && game.players.length > 0 && scheduleBehind(game.id);
  if (cards.length === 0 && !schedule && !isWorthKeeping(game)) return null;
  return async (db) => {
    if (isWorthKeeping(game)) await keepFinished(db, place, game);
    if (cards.length > 0) await addScorecards(db, serverId, cards, Object.values(periodsOf(servers.today(serverId))));
    if (schedule) await markPlayed(db, serverId, schedule);
  };
}

/** A daily game's id is its day. */
async function scoreDaily(db: Db, servers: Servers, serverId: string, game: Game): Promise<void> {
  const { id: day, stage, rules } = game;
  const settings = servers.settings(serverId);
  const member = playerAt(game, 0);
  const attempt = { serverId, day, userId: member.id };
  const before = await loadDailyRecord(db, serverId, member.id);
  if (stage.kind !== 'over') {
    await saveDailyRecord(db, serverId, member.id, afterOpening(before, day));
    await saveResult(db, attempt, null);
    return markPlayed(db, serverId, DAILY);
  }
  const won = stage.winners.length > 0;
  const record = afterEnding(settings, before, day, won);
  await saveDailyRecord(db, serverId, member.id, record);
  await saveResult(db, attempt, won ? rules.points - stage.trail.filter((hit) => !hit).length : 0);
  if (!won) return;
  await addStreak(db, serverId, member, record.streak, Object.values(periodsOf(day)));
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

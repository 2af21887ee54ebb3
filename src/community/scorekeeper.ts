import { scorecardsOf } from '../engine/scorecards.ts';
import { playerAt } from '../engine/seats.ts';
import type { Game } from '../engine/state.ts';
import { loadDailyRecord, saveDailyRecord } from '../store/dailies.ts';
import { isWorthKeeping, keepFinished } from '../store/finished.ts';
import { type SavedGame, saveGame } from '../store/games.ts';
import type { Db } from '../store/schema.ts';
import { addScorecards, addStreak } from '../store/statistics.ts';
import { periodsOf } from './calendar.ts';
import type { Servers } from './servers.ts';
import { afterEnding, afterOpening } from './streaks.ts';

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
  if (before?.stage.kind === 'over') return null;
  if (owner) return !before || game.stage.kind === 'over' ? (db) => scoreDaily(db, serverId, game) : null;
  const cards = scorecardsOf(game);
  if (cards.length === 0 && !isWorthKeeping(game)) return null;
  return async (db) => {
    if (isWorthKeeping(game)) await keepFinished(db, place, game);
    if (cards.length > 0) await addScorecards(db, serverId, cards, Object.values(periodsOf(servers.today(serverId))));
  };
}

/** A daily game's id is its day. */
async function scoreDaily(db: Db, serverId: string, game: Game): Promise<void> {
  const { id: day, stage } = game;
  const member = playerAt(game, 0);
  const before = await loadDailyRecord(db, serverId, member.id);
  const record = stage.kind === 'over' ? afterEnding(before, day, stage.winners.length > 0) : afterOpening(before, day);
  await saveDailyRecord(db, serverId, member.id, record);
  if (record.won > before.won) await addStreak(db, serverId, member, record.streak, Object.values(periodsOf(day)));
}

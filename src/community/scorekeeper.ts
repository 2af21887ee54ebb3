import { scorecardsOf } from '../engine/scorecards.ts';
import { type SavedGame, saveGame } from '../store/games.ts';
import type { Db } from '../store/schema.ts';
import { addScorecards } from '../store/statistics.ts';
import { periodsOf } from './calendar.ts';
import type { Servers } from './servers.ts';

/** Saves a change, and with a game's last change its statistics: both or neither. False if the write was stale. */
export function record(db: Db, servers: Servers, next: SavedGame, previous: SavedGame | null): Promise<boolean> {
  const results = previous?.game.stage.kind === 'over' ? [] : scorecardsOf(next.game);
  if (results.length === 0) return saveGame(db, next, previous);

  const { serverId } = next.place;
  return db.transaction().execute(async (transaction) => {
    if (!(await saveGame(transaction, next, previous))) return false;
    await addScorecards(transaction, serverId, results, Object.values(periodsOf(servers.today(serverId))));
    return true;
  });
}

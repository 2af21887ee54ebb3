import { type Game, scorecardsOf } from '../../engine/index.ts';
import type { LiveParts } from '../../live/game-map.ts';
import { keepFinished } from '../../store/games/finished.ts';
import { type SavedGame, saveGame } from '../../store/games/games.ts';
import { addScorecards } from '../../store/records/statistics.ts';
import { markPlayed } from '../../store/schedules.ts';
import type { Database, Db } from '../../store/schema.ts';
import { scoreCard } from '../cards/open-puzzles.ts';
import { scoreDaily } from '../daily/scoring.ts';
import { scheduleBehind } from '../schedules/schedules.ts';
import { periodsOf } from '../servers/calendar.ts';
import type { Servers } from '../servers/servers.ts';
import { addHonours, earnsHonours } from './honours.ts';

type Entry = (transaction: Db) => Promise<void>;

/** Gives the function that saves a game, and what it adds to the records, in one transaction. */
export function scorekeeper({ db, commit }: Database, servers: Servers): LiveParts['save'] {
  return (next, previous) => {
    const entry = entryFor(servers, next, previous?.game.id === next.game.id ? previous.game : null);
    if (!entry) return commit((writer) => saveGame(writer, next, previous));
    return db.transaction().execute(async (transaction) => {
      const isSaved = await saveGame(transaction, next, previous);
      if (isSaved) await entry(transaction);
      return isSaved;
    });
  };
}

function entryFor(servers: Servers, { game, owner, place }: SavedGame, before: Game | null): Entry | null {
  const { serverId } = place;
  if (before?.stage.kind === 'over' || owner?.purpose === 'practice') return null;
  if (owner && before && game.stage.kind !== 'over') return null;
  if (owner?.purpose === 'daily') return (db) => scoreDaily(db, servers, serverId, game);
  if (owner) return (db) => scoreCard(db, serverId, game);
  if (game.stage.kind !== 'over') return null;
  const cards = scorecardsOf(game);
  const schedule = game.players.length > 0 && scheduleBehind(game.id);
  return async (db) => {
    await keepFinished(db, place, game);
    const periods = Object.values(periodsOf(servers.today(serverId)));
    await addScorecards(db, serverId, cards, periods);
    if (cards.length > 0 && earnsHonours(game)) await addHonours(db, place, game, periods);
    if (schedule) await markPlayed(db, serverId, schedule);
  };
}

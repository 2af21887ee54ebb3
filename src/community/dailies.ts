import type { Actor, RoundMove } from '../engine/actions.ts';
import { accept, type Result, refuse } from '../engine/result.ts';
import { type View, view } from '../engine/view.ts';
import type { LiveGame, Trigger } from '../live/game-map.ts';
import type { DrawnFor, LiveGames, MoveRefusal } from '../live/live-games.ts';
import type { Dealer } from '../puzzles/dealer.ts';
import type { Clock } from '../runtime/clock.ts';
import { dailyPuzzle, loadDailyRecord, offerDailyPuzzle } from '../store/dailies.ts';
import type { Db } from '../store/schema.ts';
import { dayOf, endOfDay } from './calendar.ts';
import type { Servers } from './servers.ts';
import { rulesFor } from './settings.ts';
import { streakOn } from './streaks.ts';
/** A member asking for their daily puzzle, and what it takes to give it. */
export interface DailyRequest {
  db: Db;
  clock: Clock;
  dealer: Dealer;
  games: LiveGames;
  servers: Servers;
  trigger: Trigger;
  actor: Actor;
}

/** All that a daily board shows. */
export interface Daily {
  view: View;
  day: string;
  streak: number;
  nextAt: number;
}

/** Enough to finish a game begun just before midnight, and too little to wait for others to give the answer away. */
const GRACE_MS = 15 * 60_000;

function privately({ trigger, actor }: DailyRequest): Trigger {
  return { ...trigger, owner: { purpose: 'daily', userId: actor.id } };
}

async function dailyOf({ db, servers, actor }: DailyRequest, { saved: { game, place } }: LiveGame): Promise<Daily> {
  const record = await loadDailyRecord(db, place.serverId, actor.id);
  const nextAt = endOfDay(game.id, servers.settings(place.serverId).timeZone);
  return { view: view(game), day: game.id, streak: streakOn(record, game.id), nextAt };
}

export async function latestDaily(request: DailyRequest): Promise<Daily | null> {
  const live = await request.games.look(privately(request));
  return live ? dailyOf(request, live) : null;
}

/** The member's game for today, begun if need be. The puzzle is drawn by lot when the day's first member asks. */
export async function openDaily(request: DailyRequest): Promise<Daily> {
  const { db, clock, dealer, games, servers, trigger, actor } = request;
  const { serverId } = trigger.place;
  const day = servers.today(serverId);
  const last = await latestDaily(request);
  // A change of time zone can turn the date back, but a day is played once.
  if (last && last.day >= day) return last;

  const rules = rulesFor(servers.settings(serverId), 'classic', { solo: true });
  const puzzle =
    (await dailyPuzzle(db, serverId, day)) ??
    (await offerDailyPuzzle(db, serverId, day, await dealer.deal(serverId, rules, 'classic'), clock.now()));
  const started = await games.start(privately(request), { id: day, starter: actor, rules, puzzle });
  return started.ok ? dailyOf(request, started.value.live) : openDaily(request);
}

export async function playDaily(
  request: DailyRequest,
  drawnFor: DrawnFor,
  move: RoundMove,
): Promise<Result<Daily, MoveRefusal>> {
  const { clock, games, servers, trigger, actor } = request;
  const { timeZone } = servers.settings(trigger.place.serverId);
  if (dayOf(clock.now() - GRACE_MS, timeZone) > drawnFor.gameId) return refuse({ code: 'over' });
  const played = await games.move(privately(request), actor, move, drawnFor);
  return played.ok ? accept(await dailyOf(request, played.value.live)) : played;
}

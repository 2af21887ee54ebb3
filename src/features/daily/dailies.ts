import { accept, type Game, type RoundMove, refuse, type View, view } from '../../engine/index.ts';
import { ENGLISH } from '../../languages/folders.ts';
import type { DrawnFor } from '../../live/moves.ts';
import { bookRedraws } from '../../store/cards/cards.ts';
import { type DailyPuzzle, dailyPuzzle, offerDailyPuzzle, withdrawDailyPuzzle } from '../../store/daily/puzzles.ts';
import { loadDailyRecord, replaceDailyRecord } from '../../store/daily/records.ts';
import { scoreOf } from '../cards/results.ts';
import { sourceNow } from '../packs/packs.ts';
import { type Moved, type PrivateSetup, privateGame, privately } from '../private-games.ts';
import type { InServer, MemberRequest } from '../request.ts';
import { addDays, type Calendar, endOfDay, MINUTE_MS, nextDayAt } from '../servers/calendar.ts';
import { rulesFor } from '../servers/settings.ts';
import { streakOn } from './streaks.ts';

/** All that a daily board shows. */
export interface Daily {
  view: View;
  day: string;
  author: string | null;
  /** What it has earned them, which is nothing if they wrote it. */
  stars: number;
  streak: number;
  shared: boolean;
  /** When the next day's puzzle comes, or null if it is there already. */
  nextAt: number | null;
}

/** Extra time after midnight: enough to finish a board, but too little to wait for others to give the answer away. */
const GRACE_MS = 15 * MINUTE_MS;

export function closingOf(calendar: Calendar, day: string): number {
  return endOfDay(calendar, day) + GRACE_MS;
}

/** Whether a board of that day can still be played. */
export function isOpen(calendar: Calendar, day: string, now: number): boolean {
  return now < closingOf(calendar, day);
}

async function dailyOf({ db, servers, serverId, actor }: MemberRequest, game: Game): Promise<Daily> {
  const { id: day } = game;
  const settings = servers.settings(serverId);
  const record = await loadDailyRecord(db, serverId, actor.id);
  const nextAt = day < servers.today(serverId) ? null : nextDayAt(settings, day);
  const author = (await dailyPuzzle(db, serverId, day))?.author;
  const stars = author?.id === actor.id ? 0 : (scoreOf(game)?.points ?? 0);
  const streak = streakOn(settings, record, day);
  return { view: view(game), day, author: author?.name ?? null, stars, streak, shared: record.shared === day, nextAt };
}

export async function latestDaily(request: MemberRequest): Promise<Daily | null> {
  const game = await privateGame(request, 'daily');
  return game ? dailyOf(request, game) : null;
}

/** A day's puzzle is drawn by lot when it is first needed, and then stays the same for the whole server. */
async function puzzleOfDay(parts: InServer, day: string): Promise<DailyPuzzle> {
  const { db, clock, dealer, servers, serverId } = parts;
  const drawn = await dailyPuzzle(db, serverId, day);
  if (drawn) return drawn;
  const settings = servers.settings(serverId);
  const rules = rulesFor(settings, 'classic', await sourceNow(parts, { pack: settings.dailyPack, category: null }));
  const notPhrase = (await dailyPuzzle(db, serverId, addDays(day, -1)))?.phrase;
  const puzzle = { ...(await dealer.deal(serverId, rules, 'classic', { notPhrase })), language: rules.language };
  await offerDailyPuzzle(db, serverId, day, puzzle, clock.now());
  // Another click may have stored its own first.
  return (await dailyPuzzle(db, serverId, day)) ?? puzzle;
}

export function todaysPuzzle(parts: InServer): Promise<DailyPuzzle> {
  return puzzleOfDay(parts, parts.servers.today(parts.serverId));
}

export async function dailySetup(parts: InServer, day: string): Promise<PrivateSetup> {
  const { language = ENGLISH, author = null, ...puzzle } = await puzzleOfDay(parts, day);
  const rules = rulesFor(parts.servers.settings(parts.serverId), 'classic', { solo: true, language });
  return { puzzle, author, rules };
}

/** After a change of settings: today's puzzle is drawn again if nobody has opened it, and the cards follow suit. */
export async function redrawDaily({ db, servers, scheduler, serverId }: MemberRequest): Promise<void> {
  await withdrawDailyPuzzle(db, serverId, servers.today(serverId));
  await bookRedraws(db, serverId);
  scheduler.wake();
}

/** Gives yesterday's board if the member can still finish it, and otherwise today's, which it starts if need be. */
export async function openDaily(request: MemberRequest): Promise<Daily> {
  const { clock, games, servers, serverId, actor } = request;
  const [settings, day] = [servers.settings(serverId), servers.today(serverId)];
  const last = await latestDaily(request);
  if (last && last.day >= day) return last;
  if (last && last.view.stage.kind !== 'over' && isOpen(settings, last.day, clock.now())) return last;

  const { puzzle, rules } = await dailySetup(request, day);
  const started = await games.start(privately(request, 'daily'), { id: day, starter: actor, rules, puzzle });
  return started.ok ? dailyOf(request, started.value.live.saved.game) : openDaily(request);
}

export async function playDaily(request: MemberRequest, drawnFor: DrawnFor, move: RoundMove): Moved<Daily> {
  const { clock, games, servers, serverId, actor } = request;
  if (!isOpen(servers.settings(serverId), drawnFor.gameId, clock.now())) return refuse({ code: 'over' });
  const played = await games.move(privately(request, 'daily'), actor, move, drawnFor);
  return played.ok ? accept(await dailyOf(request, played.value.live.saved.game)) : played;
}

/** Posts a day's result unless that has been done. If the post fails, it can be tried again. */
export async function shareOnce(request: MemberRequest, day: string, post: () => Promise<unknown>): Promise<void> {
  const { db, serverId, actor } = request;
  const before = await loadDailyRecord(db, serverId, actor.id);
  const whose = { server_id: serverId, user_id: actor.id };
  const after = { ...before, shared: day };
  if (before.shared === day || !(await replaceDailyRecord(db, whose, before, after))) return;
  await post().catch(async (error) => {
    await replaceDailyRecord(db, whose, after, before);
    throw error;
  });
}

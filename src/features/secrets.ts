import { secretsOf } from '../engine/index.ts';
import type { Order } from '../puzzles/dealer.ts';
import { openPuzzles } from '../store/cards/cards.ts';
import { dailyPuzzle } from '../store/daily/puzzles.ts';
import { isOpen, todaysPuzzle } from './daily/dailies.ts';
import type { InServer, Parts } from './request.ts';
import { addDays } from './servers/calendar.ts';

/** The phrases that must stay secret in a server just now. Every deal asks this, and gives none of them. */
export async function spokenFor({ db, clock, servers, games }: Parts, serverId: string): Promise<string[]> {
  const today = servers.today(serverId);
  const openDays = [addDays(today, -1), today].filter((day) => isOpen(servers.settings(serverId), day, clock.now()));
  const dailies = await Promise.all(openDays.map((day) => dailyPuzzle(db, serverId, day)));
  const inGames = games.inServer(serverId).flatMap(({ saved }) => secretsOf(saved.game));
  const onCards = (await openPuzzles(db, serverId, clock.now())).map((card) => card.puzzle);
  return [...dailies, ...inGames, ...onCards].flatMap((puzzle) => puzzle?.phrase ?? []);
}

/**
 * Draws today's daily before any public game can play it. Only a daily pack needs this: the bank is so large that it
 * nearly always has a puzzle which the server has never seen.
 */
export async function reserveDaily(parts: InServer): Promise<void> {
  if (parts.servers.settings(parts.serverId).dailyPack !== null) await todaysPuzzle(parts);
}

/** The check before a game starts: whether the pack or category that it asks for has nothing left to deal. */
export async function isAllSpokenFor(parts: InServer, order: Order): Promise<boolean> {
  await reserveDaily(parts);
  return (order.pack ?? order.category) !== null && !(await parts.dealer.draw(parts.serverId, order));
}

import { DiscordAPIError } from 'discord.js';
import type { LiveGame } from '../live/game-map.ts';
import type { Ticket } from './api.ts';
import type { Context } from './command.ts';

/** A private message can be changed only by its token, which lasts a little longer than this. */
export const NOTE_REACH_MS = 14 * 60_000;
const READING_MS = 3000;

interface Note {
  ticket: Ticket;
  at: number;
}

/** Each member's private notes about a game. */
const notes = new WeakMap<LiveGame, Map<string, Note[]>>();

/** Takes away the member's notes from before this move. On a phone, they push the tiles off the screen. */
export async function sweepNotes({ api, clock, reply, actor }: Context, live: LiveGame): Promise<void> {
  if (!reply.note && !notes.get(live)?.has(actor.id)) return;
  const now = clock.now();
  const members = notes.get(live) ?? new Map<string, Note[]>();
  const earlier = members.get(actor.id) ?? [];
  const unread = earlier.filter(({ at }) => now - at < READING_MS);
  notes.set(live, members.set(actor.id, reply.note ? [...unread, { ticket: reply.note, at: now }] : unread));
  const read = earlier.filter(({ at }) => now - at >= READING_MS && now - at < NOTE_REACH_MS);
  await Promise.all(read.map(({ ticket }) => api.deleteAnswer(ticket).catch(unlessDismissed)));
}

/** Its reader may have got rid of a note first. */
export function unlessDismissed(error: unknown): void {
  if (!(error instanceof DiscordAPIError)) throw error;
}

import { DiscordAPIError } from 'discord.js';
import type { LiveGame } from '../live/game-map.ts';
import type { Ticket } from './api.ts';
import type { Context, Services } from './command.ts';

/** A private message can be changed only by its token, which lasts a little longer than this. */
export const NOTE_REACH_MS = 14 * 60_000;
const READING_MS = 3000;

interface Note {
  ticket: Ticket;
  userId: string;
  at: number;
  /** It is about how the game stood then, as a refusal is. A score stays true, and has none. */
  about: string | null;
}

/** The private notes under each game's board. */
const notes = new WeakMap<LiveGame, Set<Note>>();

function standingOf({ saved: { game } }: LiveGame): string {
  return `${game.turn} ${game.beat}`;
}

/** Keeps track of a reply's note, and takes away its reader's earlier ones, which push the tiles off a phone's screen. */
export async function sweepNotes(context: Context, live: LiveGame, staysTrue = false): Promise<void> {
  const { clock, reply, actor } = context;
  const all = notes.get(live) ?? new Set();
  const earlier = [...all].filter(({ userId, at }) => userId === actor.id && clock.now() - at >= READING_MS);
  const about = staysTrue ? null : standingOf(live);
  if (reply.note) notes.set(live, all.add({ ticket: reply.note, userId: actor.id, at: clock.now(), about }));
  for (const note of earlier) all.delete(note);
  await Promise.all(earlier.map((note) => remove(context, note)));
}

/** Takes a note away once the game has moved on and its reader has had a moment with it. */
export function followNotes(services: Services): void {
  const { games, clock, tasks } = services;
  const standings = new WeakMap<LiveGame, string>();
  games.onChange((live) => {
    const [all, standing] = [notes.get(live), standingOf(live)];
    if (!all || standings.get(live) === standing) return;
    standings.set(live, standing);
    for (const note of all) {
      if (note.about === null || note.about === standing) continue;
      all.delete(note);
      const wait = note.at + READING_MS - clock.now();
      if (wait > 0) tasks.after(wait, () => remove(services, note));
      else tasks.track(remove(services, note));
    }
  });
}

async function remove({ api, clock }: Services, { ticket, at }: Note): Promise<void> {
  if (clock.now() - at < NOTE_REACH_MS) await api.deleteAnswer(ticket).catch(unlessDismissed);
}

/** Its reader may have got rid of a note first. */
export function unlessDismissed(error: unknown): void {
  if (!(error instanceof DiscordAPIError)) throw error;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { parseSettings } from '../cli/settings.ts';
import { type Bot, startBot } from '../cli/start-bot.ts';
import { StartError } from '../cli/start-error.ts';
import type { Services } from '../discord/command.ts';
import { type Game, type Puzzle, playersIn } from '../engine/index.ts';
import { type Clock, systemClock } from '../runtime/clock.ts';
import { type StandIn, startStandIn } from '../standin/index.ts';
import { openPuzzles } from '../store/cards/cards.ts';
import { dailyPuzzle } from '../store/daily/puzzles.ts';
import type { Backstage, Cue } from './backstage.ts';
import { type LeapingClock, leapingClock } from './leaping-clock.ts';
import { servePage } from './server.ts';
import type { Venue } from './venue.ts';

export interface PlaygroundOptions {
  /** 0 means any that is free. */
  port: number;
  clock?: Clock;
  bank?: readonly Puzzle[];
  newSeed?: () => number[];
}

export interface Playground {
  url: string;
  bot: Bot;
  discord: StandIn;
  venue: Venue;
  close(): Promise<void>;
}

const MESSAGES_KEPT = 200;
const REDRAW_MS = 5000;
/** In real time, for the scheduler to do what a short leap has made due. */
const HOP_MS = 100;
const MOST_HOPS = 10;
const PORT_PROBLEMS: Record<string, string> = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' };

/** Starts a stand-in Discord, the page on top of it, and the real bot with a database that lives only in memory. */
export async function openPlayground({ port, ...options }: PlaygroundOptions): Promise<Playground> {
  const clock = leapingClock(options.clock ?? systemClock);
  // These two keep real time, which a test's clock does not.
  const pace = options.clock ? {} : { routeBuckets: true, patienceMs: 3000 };
  const discord = await startStandIn({
    now: clock.now,
    maxMessagesPerChannel: MESSAGES_KEPT,
    userInstalls: true,
    ...pace,
  });
  const closers = [() => discord.close()];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  let bot: Bot | undefined;
  const backstage = backstageOf(clock, () => bot?.services);
  try {
    const page = await servePage(discord, port, backstage).catch((error) => explain(error, port));
    closers.push(() => page.close());
    const settings = parseSettings({
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: ':memory:',
      LOG_LEVEL: 'warn',
    });
    bot = await startBot(settings, { ...options, clock });
    closers.push(bot.stop);
    return { url: page.url, venue: page.venue, discord, bot, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The playground's window on the bot, which starts after the page does. */
function backstageOf(clock: LeapingClock, services: () => Services | undefined): Backstage {
  return {
    now: clock.now,
    after: clock.after,
    cueIn(channelId) {
      const game = services()?.games.get(channelId)?.saved.game;
      return game && cueOf(game);
    },
    async answerOn(serverId, cardId) {
      const bot = services();
      if (!bot) return undefined;
      if (cardId === bot.servers.today(serverId)) return (await dailyPuzzle(bot.db, serverId, cardId))?.phrase;
      return (await openPuzzles(bot.db, serverId, clock.now())).find(({ id }) => id === cardId)?.puzzle.phrase;
    },
    async skipToNextPost() {
      const nextAt = async (): Promise<number | null> => (await services()?.scheduler.nextAt()) ?? null;
      let at = await nextAt();
      // A card's redraw is on the timetable too, and is not what anyone wants to jump to.
      for (let hops = 0; at !== null && at - clock.now() <= REDRAW_MS && hops < MOST_HOPS; hops++) {
        clock.leapTo(at);
        await sleep(HOP_MS);
        await services()?.tasks.idle();
        at = await nextAt();
      }
      if (at !== null) clock.leapTo(at);
      return at !== null;
    },
  };
}

/** The guests stay out of a classic game, which the first of them to solve would end for everyone. */
function cueOf(game: Game): Cue | undefined {
  const { id, actIndex, stage } = game;
  if (stage.kind === 'lobby') return { kind: 'lobby', id };
  if (stage.kind === 'pause' || stage.kind === 'over' || stage.kind === 'classic') return undefined;
  const { puzzle, turned } = stage.grid;
  return {
    kind: 'puzzle',
    id: `${id} ${actIndex}`,
    answer: puzzle.phrase,
    shown: turned.length / (puzzle.phrase.match(/\p{L}/gu)?.length ?? 1),
    turnOf: 'seat' in stage ? playersIn(game, stage.seat).map((player) => player.id) : [],
    maySolve: stage.kind !== 'final' || stage.phase.name === 'answer',
  };
}

function explain(error: NodeJS.ErrnoException, port: number): never {
  const problem = PORT_PROBLEMS[error.code ?? ''];
  if (!problem) throw error;
  throw new StartError(`Port ${port} ${problem}: set PORT to another, or to 0 for any that is free.`);
}

import type { Puzzle } from '../engine/puzzle.ts';
import { servePage } from '../playground/server.ts';
import type { Clock } from '../runtime/clock.ts';
import { startStandIn } from '../standin/index.ts';
import { parseSettings } from './settings.ts';
import { type Bot, startBot } from './start-bot.ts';
import { StartError } from './start-error.ts';

export interface PlaygroundOptions {
  /** 0 means any that is free. */
  port: number;
  clock?: Clock;
  bank?: readonly Puzzle[];
}

export interface Playground {
  url: string;
  bot: Bot;
  close(): Promise<void>;
}

const MESSAGES_KEPT = 200;
const PORT_PROBLEMS: Record<string, string> = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' };

/** Starts a stand-in Discord, the page on top of it, and the real bot with a database that lives only in memory. */
export async function openPlayground({ port, clock, bank }: PlaygroundOptions): Promise<Playground> {
  const now = clock && (() => clock.now());
  const discord = await startStandIn({
    now,
    maxMessagesPerChannel: MESSAGES_KEPT,
    userInstalls: true,
    routeBuckets: !clock,
  });
  const closers = [() => discord.close()];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    const page = await servePage(discord, port, now ?? Date.now).catch((error) => explain(error, port));
    closers.push(() => page.close());
    const settings = parseSettings({
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: ':memory:',
      LOG_LEVEL: 'warn',
    });
    const bot = await startBot(settings, { clock, bank });
    closers.push(() => bot.stop());
    return { url: page.url, bot, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function explain(error: NodeJS.ErrnoException, port: number): never {
  const problem = PORT_PROBLEMS[error.code ?? ''];
  if (!problem) throw error;
  throw new StartError(`Port ${port} ${problem}: set PORT to another, or to 0 for any that is free.`);
}

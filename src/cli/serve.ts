import { setTimeout as sleep } from 'node:timers/promises';
import { readEnvironment } from './environment.ts';
import { parseSettings, type Settings } from './settings.ts';
import type { StartError } from './start-error.ts';

/** Under the 10 s that Docker waits before it kills. */
const GRACE_MS = 8000;

/** The bot when a token is set, otherwise the playground, unless one is named. Runs until a signal or a fatal close. */
export async function serve(which?: 'bot' | 'playground'): Promise<number> {
  const settings = parseSettings(readEnvironment());
  // discord.js would read these by itself, in a format of its own.
  for (const name of ['SHARDS', 'SHARD_COUNT']) delete process.env[name];

  const asBot = which ? which === 'bot' : settings.token !== null;
  const { closed, stop } = await (asBot ? serveBot(settings) : servePlayground(settings, !which));
  const signalled = new Promise<null>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(null));
  });
  const failure = await Promise.race([signalled, closed]);
  await Promise.race([stop(), sleep(GRACE_MS)]);
  if (failure) throw failure;
  return 0;
}

interface Serving {
  closed: Promise<StartError>;
  stop(): Promise<void>;
}

async function serveBot(settings: Settings): Promise<Serving> {
  const { startBot } = await import('./start-bot.ts');
  const bot = await startBot(settings);
  // After this turn of the event loop, so that whoever reads it can already stop the bot gracefully.
  setImmediate(() =>
    console.log(`Wheelhouse is running as the bot ${bot.name}. Add it to a server:\n${bot.inviteLink}`),
  );
  return bot;
}

async function servePlayground({ port }: Settings, byDefault: boolean): Promise<Serving> {
  const { openPlayground } = await import('./playground.ts');
  const { url, bot, close } = await openPlayground({ port });
  const why = byDefault ? 'No DISCORD_TOKEN is set, so this is the playground' : 'This is the playground';
  setImmediate(() => console.log(`${why}. Play at ${url}`));
  return { closed: bot.closed, stop: close };
}

/** The real bot, with known puzzles and a fast clock. It loads at once, and starts when it is sent its orders. */
import { parseSettings } from '../../src/cli/settings.ts';
import { startBot } from '../../src/cli/start-bot.ts';
import { type Clock, systemClock } from '../../src/runtime/clock.ts';
import { PHRASES } from './phrases.ts';
import { botTime, SPEED, type Warp } from './time.ts';

export interface Orders {
  env: Record<string, string>;
  warp: Warp;
  seed: number[];
}

process.on('disconnect', () => process.exit());
process.once('message', async ({ env, warp, seed }: Orders) => {
  let games = 0;
  const clock: Clock = {
    now: () => botTime(warp),
    after: (ms, task) => systemClock.after(Math.ceil(ms / SPEED), task),
  };
  const bank = PHRASES.map((phrase) => ({ phrase, category: 'Thing' }));
  const bot = await startBot(parseSettings(env), { clock, bank, newSeed: () => [...seed, games++] });
  process.send?.('ready');
  throw await bot.closed;
});

import { parseSettings } from '../../src/cli/settings.ts';
import { startBot } from '../../src/cli/start-bot.ts';
import { manualClock } from './clock.ts';

const { env, now, bank, seed } = JSON.parse(process.argv[2]);
const clock = manualClock(now);
const bot = await startBot(parseSettings({ ...env, LOG_LEVEL: 'error' }), { clock, bank, newSeed: () => [seed] });

process.on('message', async (ms) => {
  if (ms !== null) await clock.advance(ms);
  await bot.idle();
  process.send('idle');
});
process.on('disconnect', () => process.exit());
process.send('ready');

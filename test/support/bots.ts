import { fork } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { parseSettings } from '../../src/cli/settings.ts';
import { startBot } from '../../src/cli/start-bot.ts';

/** The real bot in this process, on the test's own clock. */
export async function botInProcess({ env, clock, bank, seed, logs }) {
  const logTo = { write: (line) => logs.push(line) };
  const bot = await startBot(parseSettings(env), { clock, bank, newSeed: () => [seed], logTo });
  return { ...bot, advance: async () => {} };
}

/** The real bot in a process that can be killed, on a clock that follows the test's. */
export async function botInChild({ env, clock, bank, seed }, program = new URL('bot-process.ts', import.meta.url)) {
  const setup = JSON.stringify({ env, now: clock.now(), bank, seed });
  const child = fork(program, [setup], { execArgv: ['--import', 'tsx'] });
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(kill);
  const advance = async (ms) => {
    child.send(ms);
    await once(child, 'message');
  };
  await once(child, 'message');
  return { advance, idle: () => advance(null), stop: kill };
}

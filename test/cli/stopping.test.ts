import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/standin/index.ts';
import { wheelhouse } from '../support/programs.ts';
import { textOf } from '../support/reading.ts';
import { openScene } from '../support/scene.ts';

test('SIGTERM ends a start that is waiting for the gateway, as a stop that was asked for', async () => {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  discord.faults.refuseGateway(600_000);
  const bot = wheelhouse(['bot'], { env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } });
  await discord.until(() => discord.requests.gateway > 1, 60_000);
  bot.child.kill('SIGTERM');
  expect(await bot.done).toEqual({ code: 0, stdout: '', stderr: '' });
});

test('a stop tells everyone whose import is waiting, and keeps none of their packs', async () => {
  const scene = await openScene();
  const { mod, discord } = scene;
  const download = discord.faults.hang({ route: 'download', share: 1 });
  const imports = ['one', 'two', 'three'].map((name) =>
    mod.app.run('wheel-admin pack import', { name, file: { name: 'pack.txt', bytes: 'Barn owl' } }),
  );
  await Promise.all(imports.map(({ ack }) => ack));
  await scene.stopBot();
  download();
  expect(imports.map((each) => textOf(each.replies().at(-1)))).toEqual(
    Array(3).fill(expect.stringContaining('restarting')),
  );
  await scene.startBot();
  expect((await mod.types('wheel-admin pack list')).text).not.toMatch(/\b(two|three)\b/);
});

test('a last line of log does not hold up the exit when nobody is reading', async () => {
  const script = `
    import { createLog } from '${new URL('../../src/cli/log.ts', import.meta.url)}';
    const log = createLog('info');
    for (const line of ['one', 'two']) log.info(line);
    process.exit(0);`;
  const child = spawn(process.execPath, ['--import=tsx', '--input-type=module', '--eval', script]);
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

import { expect, test } from 'vitest';
import { deadlineOn } from '../support/reading.ts';
import { openScene } from '../support/scene.ts';

const IDLE_MS = 10 * 60_000;
const DAY_MS = 24 * 3600_000;

/** Events arrive in order, so an answer from another server shows that the earlier ones have been heard. */
function hearGateway(scene) {
  return scene.ann.in(scene.discord.addChannel(scene.discord.addServer())).types('wheel help');
}

test('nobody’s time runs out while their server is unavailable', async () => {
  const scene = await openScene();
  await scene.ann.types('wheel start', { mode: 'classic' });
  scene.discord.faults.outage(scene.server);
  await hearGateway(scene);
  await scene.wait(2 * IDLE_MS);
  scene.discord.addBot(scene.server);
  await hearGateway(scene);
  await scene.wait(0);

  expect(deadlineOn(scene.board())).toBe(scene.clock.now() + IDLE_MS);
});

test('a deadline that falls just as an outage ends gives way to a fresh one', async () => {
  const scene = await openScene();
  await scene.ann.types('wheel start', { mode: 'classic' });
  await scene.wait(IDLE_MS - 1);
  const { after } = scene.clock;
  let timers = 0;
  // An alarm that set itself again and again would otherwise hang the test.
  scene.clock.after = (ms, task) => (++timers < 100 ? after(ms, task) : () => {});

  const ringing = scene.clock.advance(1);
  scene.bot.services.games.resume(() => true, true);
  await ringing;
  await scene.settle();
  expect(deadlineOn(scene.board())).toBe(scene.clock.now() + IDLE_MS);
});

test('a server that adds the bot again while its removal is being saved keeps its data', async () => {
  const scene = await openScene();
  const { servers } = scene.bot.services;
  await servers.configure(scene.server.id, { pictures: false });
  await Promise.all([servers.leave(scene.server.id), servers.comeBack(scene.server.id)]);

  await scene.wait(31 * DAY_MS);
  expect(servers.settings(scene.server.id).pictures).toBe(false);
});

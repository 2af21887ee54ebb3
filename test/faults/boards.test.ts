import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { textOf } from '../support/reading.ts';
import { openScene, PHRASE } from '../support/scene.ts';

const IDLE_MS = 10 * 60_000;
const CLASSIC = { mode: 'classic' };

/** `/wheel board` needs only to read, so it works while the new board's id cannot be saved. */
async function bringBoardDownWhileLocked(scene) {
  const other = new Sqlite(scene.database);
  other.exec('begin immediate');
  await scene.ann.types('wheel board');
  other.close();
}

test('a click whose board is deleted before the answer gets a new board', async () => {
  const scene = await openScene();
  scene.discord.setBotPermissions(scene.channel, ['AttachFiles']);
  await scene.ann.types('wheel start', CLASSIC);
  const click = scene.ann.app.click(scene.board(), 'E');
  scene.discord.deleteMessage(scene.board());

  expect((await click.ack).kind).toBe('reply');
  expect(scene.text()).toContain('Used: E');
});

test('a board that came after a slow start is kept up to date where the bot may not post', async () => {
  const scene = await openScene();
  scene.discord.setBotPermissions(scene.channel, ['AttachFiles']);
  const { dealer } = scene.bot.services;
  const deal = dealer.deal.bind(dealer);
  dealer.deal = (...wish) => scene.clock.advance(2000).then(() => deal(...wish));
  expect((await scene.ann.types('clue')).kind).toBe('deferReply');

  const before = scene.tiles();
  await scene.wait(20_000);
  expect(scene.tiles()).not.toBe(before);
});

test('an ending is shown after Discord has failed for minutes', async () => {
  const scene = await openScene();
  await scene.ann.types('wheel start', CLASSIC);
  const recover = scene.discord.faults.fail({ status: 500, share: 1 });
  await scene.wait(IDLE_MS + 3 * 60_000);
  recover();

  await scene.wait(5 * 60_000);
  expect(scene.text()).toContain(PHRASE);
  expect(scene.bot.services.games.size).toBe(0);
});

test('an ending that the bot was forbidden to show appears at the next click', async () => {
  const scene = await openScene();
  await scene.ann.types('wheel start', CLASSIC);
  scene.discord.setBotPermissions(scene.channel, []);
  scene.discord.faults.expireTokens();
  await scene.wait(IDLE_MS + 2 * 60_000);

  await scene.ann.calls('E');
  expect(scene.text()).toContain(PHRASE);
  expect(scene.discord.requests.edit + scene.discord.requests.post).toBe(1);
});

test('an ending that can never be shown is let go', async () => {
  const scene = await openScene();
  scene.discord.setBotPermissions(scene.channel, []);
  await scene.ann.types('wheel start', CLASSIC);
  scene.discord.faults.expireTokens();
  await scene.wait(2 * IDLE_MS);
  expect(scene.bot.services.games.size).toBe(0);
});

test('a late ending is not posted below the next game', async () => {
  const scene = await openScene();
  await scene.ann.types('wheel start', CLASSIC);
  scene.discord.deleteMessage(scene.board());
  const recover = scene.discord.faults.fail({ route: 'post', status: 500, share: 1 });
  await scene.wait(IDLE_MS);
  recover();

  const { message } = await scene.bob.types('wheel start', CLASSIC);
  await scene.wait(60_000);
  expect(scene.board().id).toBe(message.id);
});

test('a board whose id was never saved is mended by a click, even a refused one', async () => {
  const scene = await openScene();
  await scene.ann.types('wheel start', CLASSIC);
  await bringBoardDownWhileLocked(scene);
  const lowest = scene.board();
  await scene.restart();
  await scene.ann.calls('E', scene.discord.messages(scene.channel)[0]);

  expect((await scene.bob.calls('E', lowest)).text).toContain('used already');
  expect(textOf(scene.discord.latest(lowest))).toContain('Used: E');
});

test('a board whose id could not be saved is noted at its next click', async () => {
  const scene = await openScene();
  await scene.ann.types('wheel start', CLASSIC);
  await bringBoardDownWhileLocked(scene);
  await scene.ann.calls('E');
  await scene.restart();

  expect(scene.discord.messages(scene.channel).filter((message) => message.embeds.length > 0)).toHaveLength(1);
});

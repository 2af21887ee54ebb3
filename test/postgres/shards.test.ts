import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/standin/index.ts';
import { contents, emptyDatabase, opened, sqlitePath } from '../support/databases.ts';
import { wheelhouse } from '../support/programs.ts';
import { winQuickRound } from '../support/quick.ts';
import { textOf } from '../support/reading.ts';
import { openScene, PHRASE } from '../support/scene.ts';

const postgres = (command) => promisify(exec)(`${process.env.TEST_POSTGRES_CONTROL} ${command}`);

test('processes that start together migrate and register once, log in at Discord’s pace, and carry games from 2 shards to 3', {
  timeout: 180_000,
}, async () => {
  const discord = await startStandIn({ identifyPace: true });
  onTestFinished(() => discord.close());
  const user = discord.addUser('Ann');
  const seats = [0, 1, 2, 3].map(() => discord.as(user, discord.addChannel(discord.addServer())));
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_URL: await emptyDatabase() };
  const deploy = async (count) => {
    const bots = Array.from({ length: count }, (_, shard) =>
      wheelhouse(['bot'], { env: { ...env, SHARDS: `${shard}`, SHARD_COUNT: `${count}` } }),
    );
    const restored = await Promise.all(bots.map(async (bot) => Number(await bot.prints(/(?<="games":)\d+/))));
    return { bots, restored };
  };

  const { bots } = await deploy(2);
  for (const seat of seats) await seat.click((await seat.run('wheel start', { mode: 'classic' }).ack).message, 'E').ack;
  for (const bot of bots) bot.child.kill('SIGKILL');

  expect((await deploy(3)).restored).toEqual([2, 1, 1]);
  for (const seat of seats) await seat.click(seat.messages()[0], 'A').ack;
  await discord.until(() => seats.every((seat) => textOf(seat.messages()[0]).includes('Used: A E')));
  expect(discord.requests.putCommands).toBe(1);
  expect(discord.gateway).toMatchObject({ identifies: 5, tooFast: 0 });
  expect(discord.violations).toEqual([]);
});

test('while two processes overlap, each move counts once and the one that stays carries on', async () => {
  // Both hear of every interaction, so one of them is bound to answer second.
  const scene = await openScene({ allowViolations: true });
  const { ann, text, tiles } = scene;
  await ann.types('wheel start', { mode: 'classic' });
  const old = scene.bot;
  await scene.startBot();
  for (const letter of 'TZ') await ann.calls(letter);
  await ann.types('wheel solve', { answer: 'wrong' });
  await scene.stopBot(old);
  await ann.calls('E');
  expect([tiles(), text().match(/\d points/)[0]]).toEqual(['_ETTE_ __TE T___ _E_E_', '5 points']);
  await ann.solves(PHRASE);
  expect((await ann.types('wheel stats')).text).toContain('1 game, 1 won');
});

test('a member is forgotten in the games of other shards too', async () => {
  const scene = await openScene({ env: { SHARDS: '0', SHARD_COUNT: '2' } });
  const { ann, bob, discord, text } = scene;
  const elsewhere = discord.addChannel(discord.addServer());
  await scene.startBot({ SHARDS: '1' });
  await ann.in(elsewhere).types('wheel start');
  await bob.in(elsewhere).clicks('Join');
  await ann.clicks('Erase my data', (await ann.types('wheel forget')).message);
  expect(JSON.stringify(await contents(scene.bot.services.db))).not.toContain(ann.user.id);
  await bob.in(elsewhere).clicks('Start');
  expect(text(elsewhere)).toContain('Get ready');
});

test('games carry on after PostgreSQL restarts, and health is bad meanwhile', async () => {
  const { ann, bot, tiles } = await openScene();
  await ann.types('wheel start', { mode: 'classic' });
  await postgres('stop -m immediate');
  try {
    expect((await ann.calls('T')).text).toContain('nothing has changed');
    expect(await bot.health()).toEqual({ gateway: true, database: false });
  } finally {
    await postgres('start');
  }
  await ann.calls('E');
  expect(tiles()).toBe('_E__E_ ___E ____ _E_E_');
  expect(await bot.health()).toEqual({ gateway: true, database: true });
});

test('copy-to moves a SQLite installation whole, and only into an empty database', async () => {
  const scene = await openScene({ database: sqlitePath() });
  const { ann, bob, mod, tiles } = scene;
  await winQuickRound(scene, ann, bob);
  await mod.imports('zoo', 'Barn owl\nCafé 🎡');
  await mod.types('wheel-admin settings', { 'time-zone': 'Asia/Tokyo' });
  await ann.solves(PHRASE, (await ann.types('wheel daily')).message);
  await ann.types('clue', { phrase: 'a draft' });
  await ann.types('wheel start', { mode: 'classic' });
  await ann.calls('T');
  await scene.stopBot();

  const target = await emptyDatabase();
  const copy = () => wheelhouse(['copy-to', target], { env: { DATABASE_URL: scene.database } }).done;
  expect(await copy()).toMatchObject({ code: 0, stderr: '' });
  expect(await contents(await opened(target))).toEqual(await contents(await opened(scene.database)));
  expect(await copy()).toMatchObject({ code: 1, stderr: expect.stringContaining('empty') });

  await scene.startBot({ DATABASE_URL: target });
  await bob.calls('E');
  expect(tiles()).toBe('_ETTE_ __TE T___ _E_E_');
});

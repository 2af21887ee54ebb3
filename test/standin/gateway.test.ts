import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { emptyDiscord, logIn, newClient, scene } from './scene.ts';

/** Logs in without discord.js, which would never send these. Gives the first answer, or the close code. */
async function identify(discord, fields) {
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 1, ...fields } }));
  return new Promise((resolve) => {
    socket.on('message', (raw) => resolve(JSON.parse(raw).t ?? `op ${JSON.parse(raw).op}`));
    socket.on('close', resolve);
  });
}

test('a wrong token or a privileged intent fails the login', async () => {
  const discord = await emptyDiscord();
  await expect(newClient(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const nosy = newClient(discord, { intents: [GatewayIntentBits.MessageContent] });
  await expect(nosy.login(discord.token)).rejects.toThrow('disallowed intents');
});

test.each([
  [{ token: 'wrong' }, 4004],
  [{ shard: [2, 2] }, 4010],
  [{ intents: -1 }, 4013],
  [{ intents: 'all' }, 4002],
])('a login with %j is closed with %i', async (fields, code) => {
  expect(await identify(await emptyDiscord(), fields)).toBe(code);
});

test('logins keep to one in 5 s for each bucket', async () => {
  const discord = await emptyDiscord({ identifyPace: true, maxConcurrency: 2 });
  const answers = [];
  for (const shard of [0, 1, 2]) answers.push(await identify(discord, { shard: [shard, 4] }));
  expect(answers).toEqual(['READY', 'READY', 'op 9']);
  expect(discord.gateway).toMatchObject({ identifies: 2, tooFast: 1 });
});

test("spending the day's logins resets the token", async () => {
  const discord = await emptyDiscord({ sessionStarts: 1 });
  const client = await logIn(discord);
  expect((await client.rest.get('/gateway/bot')).session_start_limit.remaining).toBe(0);
  expect(await identify(discord, {})).toBe(4004);
  await expect(client.rest.get('/gateway/bot')).rejects.toMatchObject({ status: 401 });
});

test("events go to every session that holds their server's shard, and DMs to shard 0", async () => {
  const { discord, ann, client: zero } = await scene({}, { shards: [0], shardCount: 2 });
  const second = discord.addChannel(discord.addServer());
  const ones = await Promise.all([1, 1].map((shard) => logIn(discord, { shards: [shard], shardCount: 2 })));
  const heard = Promise.all([zero, ...ones].map(async (client) => (await once(client, 'interactionCreate'))[0]));
  discord.as(ann.user, second).run('ping');
  discord.as(ann.user, discord.dm(ann.user)).run('ping');
  expect((await heard).map(({ guildId }) => guildId)).toEqual([null, second.serverId, second.serverId]);
  expect([zero, ...ones].map(({ guilds }) => guilds.cache.size)).toEqual([1, 1, 1]);
});

test('heartbeats are acknowledged', async () => {
  const client = await logIn(await emptyDiscord({ heartbeatMs: 200 }));
  while (!(await once(client, 'debug'))[0].includes('Heartbeat acknowledged'));
  expect(client.ws.ping).toBeGreaterThanOrEqual(0);
});

test('a resumed session gets what it missed', async () => {
  const { discord, ann, receive } = await scene();
  discord.faults.refuseGateway(100);
  discord.faults.dropGateway();
  await (await receive(ann.run('ping'))).reply('Still here');
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
});

test('a session that cannot resume logs in afresh, and what it missed is lost', async () => {
  const { discord, client, ann } = await scene();
  discord.faults.dropGateway({ resumable: false });
  ann.run('ping');
  const next = once(client, 'interactionCreate');
  await once(client, 'shardReady');
  const { id } = ann.run('ping');
  expect((await next)[0].id).toBe(id);
  expect(discord.gateway).toMatchObject({ identifies: 2, resumes: 0 });
});

test('a fatal close reaches the client with its code', async () => {
  const { discord, client } = await scene();
  discord.faults.dropGateway({ code: 4004, resumable: false });
  expect((await once(client, 'shardDisconnect'))[0].code).toBe(4004);
});

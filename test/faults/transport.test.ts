import { DiscordAPIError, HTTPError, REST } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Api, closedBecause } from '../../src/discord/api.ts';
import { isUninvited } from '../../src/discord/registration.ts';
import { longWaitOf, restOptions } from '../../src/discord/transport.ts';
import { Uploads } from '../../src/discord/uploads.ts';
import { systemClock } from '../../src/runtime/clock.ts';
import { scene, times } from '../standin/scene.ts';
import { manualClock } from '../support/clock.ts';
import { openScene, playing } from '../support/scene.ts';

const HELLO = { content: 'Hello' };

/** The bot's own way to Discord, and an interaction that it has answered. */
async function connected(options = {}) {
  const { discord, channel, ann } = await scene({ globalLimit: Infinity, ...options });
  const rest = new REST({ ...restOptions(discord.apiUrl), hashSweepInterval: 0, handlerSweepInterval: 0 });
  const api = new Api(rest.setToken(discord.token), rest, new Uploads(systemClock));
  const ask = () => ({ ...ann.run('ping'), applicationId: discord.bot.id, channelId: channel.id });
  const ticket = ask();
  await api.answer(ticket, { kind: 'private', message: { content: 'First' } });
  const hellos = () => ann.messages().filter(({ content }) => content === 'Hello').length;
  return { discord, channel, api, ask, ticket, hellos };
}

/** Gives a function that lets time pass once a request is being held up. */
function fakeTime(discord) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  return async (ms) => {
    await discord.until(() => discord.answersHeld);
    await vi.advanceTimersByTimeAsync(ms);
  };
}

const WRITES = {
  followUp: ({ api, ticket }) => api.followUp(ticket, HELLO, false),
  editReply: ({ api, ticket }) => api.editAnswer(ticket, HELLO),
  post: ({ api, channel }) => api.post(channel.id, HELLO),
};

describe.each([
  ['a 502', (faults) => faults.fail({ status: 502, afterEffect: true })],
  ['a closed connection', (faults) => faults.closeConnection({ afterEffect: true })],
  ['a timeout', (faults) => faults.slow({ ms: 20_000 })],
])('when a request takes effect and then meets %s', (fault, strike) => {
  async function attempt(route) {
    const line = await connected();
    const pass = fault === 'a timeout' && fakeTime(line.discord);
    strike(line.discord.faults);
    const writing = WRITES[route](line).catch((error) => error);
    if (pass) await pass(16_000);
    return { outcome: await writing, requests: line.discord.requests[route], messages: line.hellos() };
  }

  test.each(['editReply', 'post'])('%s is sent again, and leaves one message', async (route) => {
    expect(await attempt(route)).toEqual({ outcome: expect.any(String), requests: 2, messages: 1 });
  });

  test('a follow-up, which has no nonce, is not', async () => {
    expect(await attempt('followUp')).toEqual({ outcome: expect.any(HTTPError), requests: 1, messages: 1 });
  });
});

test.each(Object.keys(WRITES))('an answer to %s that takes 12 s is waited for', async (route) => {
  const line = await connected();
  const pass = fakeTime(line.discord);
  line.discord.faults.slow({ ms: 12_000 });
  await Promise.all([WRITES[route](line), pass(12_000)]);
  expect(line.discord.requests[route]).toBe(1);
});

test('a large file is given longer than a message', async () => {
  const { discord, api, ticket } = await connected();
  const pass = fakeTime(discord);
  discord.faults.slow({ ms: 60_000 });
  const files = [{ name: 'pack.csv', contentType: 'text/csv', data: Buffer.alloc(2_000_000) }];
  await Promise.all([api.editAnswer(ticket, { files }), pass(60_000)]);
  expect(discord.requests.editReply).toBe(1);
});

test('a follow-up that meets a short rate limit is sent again, since it had no effect', async () => {
  const line = await connected();
  line.discord.faults.fail({ status: 429, retryAfter: 0.001 });
  await WRITES.followUp(line);
  expect(line.hellos()).toBe(1);
});

test.each([false, true])(
  'a click’s answer survives a closed connection (after its effect: %s)',
  async (afterEffect) => {
    const { discord, ann, text } = await playing('classic');
    discord.faults.closeConnection({ route: 'callback', afterEffect });
    expect((await ann.calls('T')).kind).toBe('update');
    expect([discord.faults.struck, text()]).toEqual([1, expect.stringContaining('Used: T')]);
  },
);

test('a closed connection gets one retry', async () => {
  const line = await connected();
  line.discord.faults.closeConnection({ share: 1 });
  await expect(WRITES.post(line)).rejects.toThrow('other side closed');
  expect(line.discord.requests.post).toBe(2);
});

test.each([
  ['Discord’s', {}],
  ['a proxy’s', { html: true }],
])('%s long rate limit fails at once, and says how long it is', async (_, how) => {
  const { discord, api, channel, ask } = await connected();
  discord.faults.fail({ status: 429, retryAfter: 3600, share: 1, ...how });
  for (const request of [() => api.post(channel.id, HELLO), () => api.answer(ask(), { kind: 'defer-private' })])
    expect(Math.round((await request().catch(longWaitOf)) / 1000)).toBe(3600);
});

describe.each([
  ['an HTML 403', { status: 403, html: true }],
  ['code 40333', { status: 403, code: 40333 }],
  ['an HTML 401', { status: 401, html: true }],
  ['an HTML 404', { status: 404, html: true }],
])('%s is a passing fault', (_, failure) => {
  test('which no caller can take for Discord’s refusal', async () => {
    const line = await connected();
    line.discord.faults.fail(failure);
    const error = await WRITES.post(line).catch((thrown) => thrown);
    expect(error).not.toBeInstanceOf(DiscordAPIError);
    expect([error.status, closedBecause(error), isUninvited(error)]).toEqual([failure.status, null, false]);
    await WRITES.post(line);
  });

  test('after which a scheduled post is tried again', async () => {
    const { discord, channel, mod, wait } = await openScene();
    await mod.types('wheel-admin schedule daily', { channel, time: '13:00' });
    discord.faults.fail({ route: 'post', ...failure });
    await wait(70 * 60_000);
    expect([discord.faults.struck, discord.messages(channel).filter(({ privateTo }) => !privateTo).length]).toEqual([
      1, 1,
    ]);
  });

  test('after which a board is written without a click', async () => {
    const { discord, ann, wait, text } = await openScene();
    await ann.types('clue');
    const before = text();
    const end = discord.faults.fail({ ...failure, share: 1 });
    while (discord.faults.struck === 0) await wait(1000);
    end();
    await wait(2000);
    expect(text()).not.toBe(before);
  });
});

test('Discord’s own refusal keeps its code', async () => {
  const line = await connected();
  line.discord.setBotPermissions(line.channel, ['ViewChannel']);
  const error = await WRITES.post(line).catch((thrown) => thrown);
  expect([error.code, closedBecause(error)]).toEqual([50013, 'forbidden']);
});

test('a crowd shares a bounded number of connections, and another channel does not wait for it', async () => {
  const clock = manualClock();
  const { discord, api, ask } = await connected({ after: clock.after });
  const answer = (channelId) => api.answer({ ...ask(), channelId }, { kind: 'defer-private' });
  const before = discord.connections;
  discord.faults.slow({ ms: 1000, share: 1 });
  const crowd = times(200, () => answer('crowded'));
  await discord.until(() => discord.answersHeld === 136, 60_000);
  const nextDoor = answer('quiet');
  await discord.until(() => discord.answersHeld === 137);
  discord.faults.clear();
  await Promise.all([...crowd, nextDoor]);
  await Promise.all(times(200, () => answer('crowded')));
  expect(discord.connections - before).toBeLessThanOrEqual(137);
});

test('a connection stays open through a pause of minutes', async () => {
  const line = await connected();
  fakeTime(line.discord);
  await WRITES.post(line);
  const before = line.discord.connections;
  await vi.advanceTimersByTimeAsync(4 * 60_000);
  await WRITES.post(line);
  expect(line.discord.connections).toBe(before);
});

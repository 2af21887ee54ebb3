import { once } from 'node:events';
import { expect, test } from 'vitest';
import { scene, times } from './scene.ts';

test('a request that fails after taking effect doubles when retried, unless its nonce is enforced', async () => {
  const { discord, ann, post } = await scene();
  for (const body of [{ content: 'twice' }, { content: 'once', nonce: 'n', enforce_nonce: true }]) {
    discord.faults.fail({ route: 'post', status: 502, afterEffect: true });
    await post(body);
  }
  expect(ann.messages().map(({ content }) => content)).toEqual(['twice', 'twice', 'once']);
});

test.each([500, 429])('discord.js gets past two answers of %i', async (status) => {
  const { discord, ann, post } = await scene();
  discord.faults.fail({ route: 'post', status, times: 2, retryAfter: 0.001 });
  await post({ content: 'x' });
  expect([discord.requests.post, ann.messages().length, discord.faults.struck]).toEqual([3, 1, 2]);
});

test('a share of failures is the same for the same seed', async () => {
  const { discord, post } = await scene();
  discord.faults.fail({ route: 'post', status: 403, code: 50013, share: 0.5 });
  const outcomes = () => {
    discord.faults.seed(7);
    return Promise.all(
      times(12, () =>
        post({ content: 'x' }).then(
          () => 200,
          ({ code }) => code,
        ),
      ),
    );
  };
  const first = await outcomes();
  expect(new Set(first)).toEqual(new Set([200, 50013]));
  expect(await outcomes()).toEqual(first);
});

test('latency keeps a request in flight', async () => {
  const { discord, ann, post } = await scene();
  discord.faults.latency(20, 10);
  const posting = post({ content: 'x' });
  await discord.until(() => ann.messages().length);
  expect(discord.inFlight).toBe(1);
  await posting;
  expect(discord.inFlight).toBe(0);
});

test('errors that a fault caused are not held against the bot', async () => {
  const { discord, clock, client, ann, callback, receive } = await scene();
  discord.faults.fail({ route: 'callback', status: 404, code: 10062 });
  const lost = ann.run('ping');
  await expect(callback(lost, 5)).rejects.toMatchObject({ code: 10062 });
  expect((await lost.ack).kind).toBe('timeout');

  const copies = [];
  client.on('interactionCreate', (interaction) => copies.push(interaction));
  discord.faults.misdeliver({ repeats: 1, delayMs: 5 });
  const repeated = ann.run('ping');
  while (copies.filter(({ id }) => id === repeated.id).length < 2) await once(client, 'interactionCreate');
  await copies.at(-2).reply('one');
  await expect(copies.at(-1).reply('two')).rejects.toMatchObject({ code: 40060 });

  discord.faults.expireTokens();
  await expect(copies.at(-2).editReply('three')).rejects.toMatchObject({ code: 50027 });

  const release = discord.faults.holdInteractions();
  const late = receive(ann.run('ping'));
  await clock.advance(4000);
  release();
  await expect((await late).reply('late')).rejects.toMatchObject({ code: 10062 });
  expect(discord.violations).toEqual([]);
});

test('past the global limit the answer is 429, but callbacks and token routes are exempt', async () => {
  const { discord, ann, receive } = await scene({ globalLimit: 5 });
  const interaction = await receive(ann.run('ping'));
  const headers = { authorization: `Bot ${discord.token}` };
  const answers = await Promise.all(times(20, () => fetch(`${discord.apiUrl}/v10/users/@me`, { headers })));
  const limited = answers.find(({ status }) => status === 429);
  expect(limited.headers.get('x-ratelimit-global')).toBe('true');
  expect(await limited.json()).toMatchObject({ global: true, retry_after: expect.any(Number) });
  const { rateLimited } = discord.requests;
  await interaction.reply('one');
  await interaction.editReply('two');
  expect(discord.requests.rateLimited).toBe(rateLimited);
});

test('the oldest tokens are forgotten once there are too many', async () => {
  const { ann, callback, client, discord } = await scene({ maxInteractions: 10 });
  const first = ann.run('ping');
  await callback(first, 5);
  times(600, () => ann.run('ping'));
  const reading = client.rest.get(`/webhooks/${discord.bot.id}/${first.token}/messages/@original`, { auth: false });
  await expect(reading).rejects.toMatchObject({ code: 50027 });
});

import { describe, expect, test } from 'vitest';
import { deadlineOn, textOf } from '../support/reading.ts';
import { openScene, PHRASE } from '../support/scene.ts';
import { PANGRAM, phaseOf, showUntil } from '../support/show.ts';

async function playing(mode, options) {
  const scene = await openScene(options);
  await scene.ann.types('wheel start', { mode });
  return scene;
}

describe('a crowd', () => {
  test('of 50 clicks at once, under 150 ms of jittery latency, is answered in time and ends on the newest board', async () => {
    const { discord, member, board, settle, text } = await playing('show', { standIn: { patienceMs: 3000 } });
    discord.faults.latency(75, 150);
    const lobby = board();
    const acks = await Promise.all(
      Array.from({ length: 50 }, (_, index) => member(`Fan ${index}`).app.click(lobby, 'Join').ack),
    );
    await settle();
    expect(acks.filter((ack) => ack.kind === 'timeout')).toEqual([]);
    expect(text()).toContain('Players (51/6)');
    expect(discord.requests.editReply).toBeLessThan(10);
  });

  test('that types at once leaves one board, the newest', async () => {
    const { discord, channel, member, tiles } = await playing('classic');
    discord.faults.latency(10, 40);
    await Promise.all([...'BTRLE'].map((letter) => member(letter).types('wheel guess', { letter })));
    expect(discord.messages(channel).filter((message) => message.embeds.length > 0)).toHaveLength(1);
    expect(tiles()).toBe('BETTER L_TE T___ _E_ER');
  });
});

describe('a flood', () => {
  test('of over 20 interactions in 10 s is told to slow down, and holds up nobody else', async () => {
    const { bob, cy, board, wait, tiles } = await playing('classic');
    const acks = await Promise.all(Array.from({ length: 25 }, () => bob.app.click(board(), 'Solve').ack));
    expect(acks.slice(0, 20).map((ack) => ack.kind)).toEqual(Array(20).fill('modal'));
    for (const ack of acks.slice(20)) expect(textOf(ack.message)).toContain('Slow down');
    await cy.calls('T');
    await wait(10_000);
    await bob.calls('E');
    expect(tiles()).toBe('_ETTE_ __TE T___ _E_E_');
  });
});

describe('a move counts once', () => {
  test('when it is delivered three times', async () => {
    const { discord, bob, text } = await playing('classic');
    discord.faults.misdeliver({ repeats: 2 });
    await bob.types('wheel solve', { answer: 'wrong' });
    expect(text()).toContain('6 points');
  });

  test('when its answer is lost and discord.js sends it again', async () => {
    const { discord, channel, bob, text } = await playing('classic');
    discord.faults.fail({ route: 'callback', status: 502, afterEffect: true });
    await bob.types('wheel guess', { letter: 'z' });
    expect(text()).toContain('6 points');
    expect(discord.messages(channel).filter((message) => message.embeds.length > 0)).toHaveLength(1);
  });
});

describe('a timed change', () => {
  test('goes by token, then through the channel, then as a new post', async () => {
    const { discord, wait, board, tiles } = await playing('tossup');
    await wait(3000);
    expect(discord.requests).toMatchObject({ editReply: 1, edit: 0, post: 0 });
    discord.faults.expireTokens();
    await wait(4000);
    expect(discord.requests).toMatchObject({ editReply: 2, edit: 2, post: 0 });
    discord.deleteMessage(board());
    await wait(2000);
    expect(discord.requests.post).toBe(1);
    expect(tiles().replace(/[_ ]/g, '')).toHaveLength(3);
  });

  test('is tried again after Discord fails', async () => {
    const { discord, wait, text } = await playing('classic');
    await wait(599_000);
    const mend = discord.faults.fail({ route: ['editReply', 'edit', 'post'], status: 503, share: 1 });
    await wait(1000);
    mend();
    await wait(1000);
    expect(text()).toContain(PHRASE);
  });

  test('tries a forbidden channel once, and the next click mends the board', async () => {
    const scene = await openScene({ phrases: [PANGRAM] });
    const { discord, ann, bob, wait } = scene;
    await showUntil(scene, [ann, bob], 'tossup');
    discord.faults.expireTokens();
    const allow = discord.faults.fail({ route: ['edit', 'post'], status: 403, code: 50013, share: 1 });
    await wait(90_000);
    expect(discord.requests.edit + discord.requests.post).toBe(1);
    expect(phaseOf(scene)).toBe('tossup');

    expect(await bob.clicks('Buzz')).toMatchObject({ private: true, text: expect.stringContaining('earlier turn') });
    expect(phaseOf(scene)).toBe('turn');
    allow();
  });

  test('waits out a gateway outage, and then gives a fresh deadline', async () => {
    const scene = await openScene({ phrases: [PANGRAM] });
    const { discord, ann, bob, wait, board, clock, text } = scene;
    await showUntil(scene, [ann, bob], 'call');
    discord.faults.refuseGateway(60_000);
    discord.faults.dropGateway();
    await discord.until(() => discord.gateway.shards.length === 0);
    await expect.poll(() => scene.bot.health().then((health) => health.gateway)).toBe(false);
    await wait(120_000);
    discord.faults.refuseGateway(0);
    await expect.poll(() => scene.bot.health().then((health) => health.gateway), { timeout: 20_000 }).toBe(true);
    await wait(0);
    expect(text()).toContain('Ann’s turn');
    expect(deadlineOn(board())).toBe(clock.now() + 45_000);
  });
});

describe('a channel is never jammed', () => {
  test('by the bot being removed and added again', async () => {
    const { discord, server, bob, bot } = await playing('show');
    discord.removeBot(server);
    await expect.poll(() => bot.services.games.size).toBe(0);
    discord.addBot(server);
    expect((await bob.types('wheel start', { mode: 'classic' })).text).toContain('7 points');
  });

  test('and a deleted channel or thread takes its game with it', async () => {
    const { discord, channel, ann, bot } = await playing('classic');
    const thread = discord.addThread(channel);
    await ann.in(thread).types('wheel start');
    discord.deleteChannel(thread);
    await expect.poll(() => bot.services.games.size).toBe(1);
    discord.deleteChannel(channel);
    await expect.poll(() => bot.services.games.size).toBe(0);
  });
});

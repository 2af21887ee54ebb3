import { describe, expect, test } from 'vitest';
import { deadlineOn, labelsOn, tilesOn } from '../support/reading.ts';
import { openScene, PHRASE } from '../support/scene.ts';

const HOUR = 3600_000;

async function solveDaily(player, answer = PHRASE) {
  return player.solves(answer, (await player.types('wheel daily')).message);
}

describe('the daily puzzle', () => {
  test('is private, survives a dismissed message and a restart, and has no clock', async () => {
    const { ann, discord, board, restart } = await openScene();
    const { message } = await ann.calls('T', (await ann.types('wheel daily')).message);
    discord.deleteMessage(message);
    await restart({ awayMs: HOUR });
    expect(tilesOn((await ann.types('wheel daily')).message)).toBe('__TT__ __T_ T___ _____');
    expect(board()).toBeUndefined();
  });

  test('is one for the whole server, drawn by lot, and another the next day', async () => {
    const phrases = Array.from({ length: 90 }, (_, number) => `PUZZLE ${number}`);
    const { ann, bob, wait, discord } = await openScene({ phrases });
    const today = async (player) => tilesOn((await player.types('wheel daily')).message);
    const [first, second] = await Promise.all([today(ann), today(bob)]);
    expect(second).toBe(first);
    const elsewhere = new Set();
    for (let server = 0; server < 8; server++)
      elsewhere.add(await today(bob.in(discord.addChannel(discord.addServer()))));
    expect(elsewhere.size).toBeGreaterThan(1);
    await wait(24 * HOUR);
    expect(await today(ann)).not.toBe(first);
  });

  test('is played once, and shared without a spoiler', async () => {
    const { ann } = await openScene();
    const opened = (await ann.types('wheel daily')).message;
    await ann.calls('Z', opened);
    await ann.solves(PHRASE, opened);
    expect((await ann.calls('E', opened)).text).toContain('daily puzzle is over');
    const { message } = await ann.types('wheel daily');
    expect(labelsOn(message)).toEqual(['Share result']);
    const shared = await ann.clicks('Share result', message);
    expect(shared.private).toBe(false);
    expect(shared.text).toBe(
      'Daily puzzle · January 14, 2026\nAnn solved it.\n🟥🟩\n6/7 points · 🔥 1 day in a row\nPlay it with /wheel daily',
    );
    expect(shared.message.attachments).toEqual([]);
  });

  test('keeps a streak until a day is missed or lost', async () => {
    const { ann, wait } = await openScene();
    const streak = async () => (await ann.types('wheel stats')).text.match(/Streak: .*/)[0];
    for (let day = 0; day < 3; day++) {
      await solveDaily(ann);
      await wait(24 * HOUR);
    }
    expect(await streak()).toBe('Streak: 3 days, 3 at best');
    await wait(24 * HOUR);
    expect(await streak()).toBe('Streak: 0 days, 3 at best');
    await solveDaily(ann);
    await wait(24 * HOUR);
    expect(await streak()).toBe('Streak: 1 day, 3 at best');
    for (let miss = 0; miss < 7; miss++) await solveDaily(ann, 'wrong');
    expect(await streak()).toBe('Streak: 0 days, 3 at best');
    expect((await ann.types('wheel leaderboard', { period: 'all' })).text).toContain('🥇 Ann 3 days');
  });

  test.each([
    ['a 23-hour day', '2026-03-08T05:00Z', '2026-03-09T04:00Z'],
    ['a 25-hour day', '2026-11-01T04:00Z', '2026-11-02T05:00Z'],
  ])('turns at the server’s midnight after %s', async (_, start, end) => {
    const { ann, mod, wait } = await openScene({ start: Date.parse(start) });
    await mod.types('wheel-admin settings', { 'time-zone': 'america/new york' });
    expect(deadlineOn((await solveDaily(ann)).message)).toBe(Date.parse(end));
    await wait(Date.parse(end) - Date.parse(start) - 1);
    expect((await ann.types('wheel daily')).text).toContain('Solved!');
    await wait(1);
    expect((await solveDaily(ann)).text).toContain('2 days in a row');
  });

  test('can be finished a little after midnight, but not once others could have given it away', async () => {
    const { ann, bob, wait } = await openScene({ start: Date.parse('2026-01-14T23:59Z') });
    const [early, late] = [await ann.types('wheel daily'), await bob.types('wheel daily')];
    await wait(10 * 60_000);
    expect((await ann.solves(PHRASE, early.message)).text).toContain('Solved!');
    await wait(10 * 60_000);
    expect((await bob.clicks('Solve', late.message)).text).toContain('daily puzzle is over');
  });

  test('cannot be played again by moving the time zone back', async () => {
    const { ann, mod } = await openScene({ start: Date.parse('2026-01-14T02:00Z') });
    await solveDaily(ann);
    await mod.types('wheel-admin settings', { 'time-zone': 'Pacific/Honolulu' });
    expect((await ann.types('wheel daily')).text).toContain('Solved!');
  });
});

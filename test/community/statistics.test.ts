import { describe, expect, test } from 'vitest';
import { winQuickRound } from '../support/quick.ts';
import { labelsOn } from '../support/reading.ts';
import { openScene, PHRASE } from '../support/scene.ts';

const DAY = 24 * 3600_000;
const top = async (player, period) =>
  (await player.types('wheel leaderboard', { period })).text.match(/Winnings\n(.*)/)[1];

describe('the leaderboard', () => {
  test('adds up winnings by week, month and all time', async () => {
    const scene = await openScene({ start: Date.parse('2026-01-25T12:00Z') });
    const { ann, bob, wait } = scene;
    const tops = async () => [await top(bob, 'week'), await top(bob, 'month'), await top(bob, 'all')];
    await winQuickRound(scene, ann, bob);
    await wait(DAY);
    await winQuickRound(scene, ann, bob);
    expect(await tops()).toEqual(['🥇 Ann $1,000', '🥇 Ann $2,000', '🥇 Ann $2,000']);
    await wait(6 * DAY);
    expect(await tops()).toEqual(['🥇 Ann $1,000', expect.stringContaining('Nobody yet'), '🥇 Ann $2,000']);
  });

  test('takes nothing from a game of one, or one whose second person only looked in', async () => {
    const scene = await openScene();
    const { ann, bob, wait } = scene;
    await winQuickRound(scene, ann);
    await ann.types('wheel start', { mode: 'quick' });
    await bob.clicks('Join');
    await ann.clicks('Start');
    await bob.types('wheel leave');
    await wait(3000);
    await ann.solves(PHRASE);
    await wait(7000);
    expect(await top(ann, 'all')).toContain('Nobody yet');
    expect((await bob.types('wheel stats', { user: ann.user })).text).toContain(
      '2 games, 2 won\n2 puzzles solved\n$2,000 in all, $1,000 at best',
    );
  });

  test('is paged', async () => {
    const { ann, member, text, board } = await openScene();
    for (let number = 10; number < 22; number++) {
      const fan = member(`Fan ${number}`);
      await fan.solves(PHRASE, (await fan.types('wheel daily')).message);
    }
    await ann.types('wheel leaderboard');
    expect([text().match(/Fan/g).length, labelsOn(board())]).toEqual([10, ['Next']]);
    await ann.clicks('Next');
    expect(text()).toContain('`11.` Fan 20 1 day\n`12.` Fan 21 1 day');
    expect(labelsOn(board())).toEqual(['Previous']);
  });
});

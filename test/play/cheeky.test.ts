import { expect, test } from 'vitest';
import { controlsOf } from '../../src/standin/index.ts';
import { openParty } from '../support/party.ts';
import { winQuickRound } from '../support/quick.ts';
import { openScene, PHRASE } from '../support/scene.ts';
import { onTurn } from '../support/show.ts';

const NIGHT = { name: 'night.txt', bytes: Buffer.from('Barn owl\nRed panda\nSea otter') };

test('a friend who has walked away makes no later game count for the leaderboard', async () => {
  const scene = await openScene();
  const { ann, bob, wait } = scene;
  await winQuickRound(scene, ann, bob);
  for (const label of ['Play again', 'Start']) {
    await wait(1000);
    await ann.clicks(label);
  }
  await wait(3000);
  if (onTurn(scene, [bob])) await wait(45_000);
  await ann.solves(PHRASE);
  await wait(7000);
  expect(scene.text()).toContain('Ann wins');
  expect((await ann.types('wheel leaderboard')).text).toContain('Ann $1,000');
  expect((await bob.types('wheel stats')).text).toContain('1 game,');
});

test('whoever takes over a night gives up what they had won', async () => {
  const { ann, mod, member, wait, text } = await openScene();
  const host = member('Hana', ['ManageEvents']);
  await host.clicks('Next', (await host.types('wheel night', { file: NIGHT })).message);
  await mod.answers('barn owl');
  await wait(5000);
  await ann.answers('barn owl');
  const panel = await mod.clicks('Take over', (await mod.types('wheel night')).message);
  await wait(1000);
  await mod.clicks('End', panel.message);
  await wait(1000);
  expect(text()).toContain('Ann wins');
});

test('a starter who is losing cannot stop a party', async () => {
  const { ann, bob, mod, text } = await openParty();
  await bob.answers(PHRASE);
  expect((await ann.types('wheel stop')).text).toContain('only a moderator');
  await mod.types('wheel stop');
  expect(text()).toContain('stopped');
});

test('no public game from the daily’s pack gives away today’s answer', async () => {
  const { ann, mod, text } = await openScene();
  await mod.imports('zoo', Buffer.from('Owl 1\nOwl 2\nOwl 3\nOwl 4'), 'zoo.txt');
  await mod.types('wheel-admin settings', { 'daily-pack': 'zoo' });
  const [number] = (await ann.types('wheel daily')).message.attachments[0].alt.match(/\d(?=\D*$)/);
  for (let game = 0; game < 9; game++) {
    await mod.types('wheel start', { mode: 'classic', pack: 'zoo' });
    await mod.types('wheel stop');
    expect(text()).toMatch(new RegExp(`The answer: OWL [^${number}]`));
  }
});

test('a daily’s answer stays private after a practice puzzle in between', async () => {
  const { ann, bob, text } = await openScene({ phrases: ['BARN OWL', 'RED PANDA'] });
  await bob.hosts('Sea otter');
  const daily = (await ann.types('wheel daily')).message.attachments[0].alt.includes('First, 4') ? 0 : 1;
  const answers = ['barn owl', 'red panda'];
  await ann.solves(answers[1 - daily], (await ann.types('wheel practice')).message);
  expect(await ann.types('wheel solve', { answer: answers[daily] })).toMatchObject({
    private: true,
    text: expect.stringMatching(/Daily puzzle[\s\S]*Solved/),
  });
  expect(text()).toContain('7 points');
});

test('a double tap on a daily’s last letter shares nothing', async () => {
  const { ann, board } = await openScene({ phrases: ['A'] });
  const { message } = await ann.clicks('A', (await ann.types('wheel daily')).message);
  await ann.clicks('Share result', message);
  expect(board()).toBeUndefined();
});

test('Buzz is never drawn where Next was', async () => {
  const { ann, board, wait, labels } = await openScene();
  await ann.types('wheel start', { mode: 'tossup' });
  expect(controlsOf(board())).toMatchObject([{ label: 'Buzz', disabled: true }, { label: 'Next' }]);
  await wait(3000);
  expect(labels()).toEqual(['Buzz']);
});

test('a note under the board goes at its reader’s next move', async () => {
  const { ann, discord, wait } = await openScene();
  await ann.types('wheel start');
  const { message } = await ann.clicks('Join');
  await wait(5000);
  await ann.clicks('Start');
  expect(discord.latest(message)).toBeUndefined();
});

test('a moderator who stops a night cannot win it either', async () => {
  const { ann, mod, member, wait, text } = await openScene();
  const host = member('Hana', ['ManageEvents']);
  await host.clicks('Next', (await host.types('wheel night', { file: NIGHT })).message);
  await mod.answers('barn owl');
  await wait(5000);
  await ann.answers('barn owl');
  await mod.types('wheel stop');
  expect(text()).toContain('Ann wins');
});

test('Play again seats nobody for a newcomer, and an absent player is out after one timeout', async () => {
  const scene = await openScene();
  const { ann, bob, cy, wait, text } = scene;
  await winQuickRound(scene, ann, bob);
  const last = scene.board();
  await ann.clicks('Play again');
  await wait(1000);
  await ann.clicks('Start');
  await wait(3000);
  if (onTurn(scene, [ann])) await ann.solves('no idea');
  await wait(45_000);
  expect(text()).toContain('Bob is out');
  await ann.types('wheel stop');
  await cy.clicks('Play again', last);
  expect(text()).toContain('Seats taken: 1/6');
});

test('yesterday’s daily is not read out in place of the channel’s game', async () => {
  const { ann, bob, wait } = await openScene({ start: Date.parse('2026-01-14T23:00Z') });
  await ann.types('wheel daily');
  await wait(2 * 3600_000);
  await bob.types('wheel start');
  expect((await ann.types('wheel board', { spoken: true })).text).toContain('Join');
});

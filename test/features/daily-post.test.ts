import { expect, test } from 'vitest';
import { offerDailyPuzzle } from '../../src/store/daily/puzzles.ts';
import { SERVER_TABLES } from '../../src/store/schema.ts';
import { forgets, HOUR, MOMENT, plays } from '../support/cards.ts';
import { deadlineOn, labelsOn, textOf, tilesOn } from '../support/reading.ts';
import { openScene, PHRASE } from '../support/scene.ts';

const BLANK = '______ ____ ____ _____';

const TODAY = 'Play today’s';

/** It is 09:00, and the first post is out. */
async function withPost({ day = '2026-01-14', schedule, ...options } = {}) {
  const scene = await openScene({ start: Date.parse(`${day}T08:00Z`), ...options });
  await scene.mod.types('wheel-admin schedule daily', {
    channel: scene.channel,
    time: '09:00',
    ...schedule?.(scene),
  });
  await scene.wait(HOUR);
  return Object.assign(scene, {
    post: scene.board(),
    says: (post = scene.post) => textOf(scene.discord.latest(post)),
  });
}

test('is a card for today’s puzzle, which closes when the last board does', async () => {
  const { ann, bob, post, says, wait } = await withPost();
  expect([tilesOn(post), deadlineOn(post)]).toEqual([BLANK, Date.parse('2026-01-15T00:15Z')]);
  await plays(ann, post, 'T', PHRASE, TODAY);
  await bob.solves(PHRASE, (await bob.types('wheel daily')).message);
  await wait(15 * HOUR + 14 * 60_000);
  expect(says()).toContain('2 of 2: Bob and Ann');
  expect(says()).not.toContain(PHRASE);
  await wait(60_000);
  expect(says()).toMatch(new RegExp(`${PHRASE}.*🥇.*Bob.*🥈.*Ann`, 's'));
});

test('stays open for as long as a change of zone makes the day', async () => {
  const { mod, says, wait } = await withPost();
  await mod.types('wheel-admin settings', { 'time-zone': 'Pacific/Honolulu' });
  await wait(25 * HOUR);
  expect(says()).not.toContain(PHRASE);
  await wait(HOUR);
  expect(says()).toContain(`The answer: ${PHRASE}`);
});

test('follows a new daily pack while nobody has opened the puzzle', async () => {
  const { mod, post, discord, wait } = await withPost();
  await mod.imports('zoo', 'Barn owl', 'zoo.txt');
  await mod.types('wheel-admin settings', { 'daily-pack': 'zoo' });
  await wait(MOMENT);
  expect(tilesOn(discord.latest(post))).toBe('____ ___');
});

test('names all fifteen who tied yesterday, and still counts one who is taken off the leaderboard', async () => {
  const { member, mod, post, says, board, wait } = await withPost({ phrases: [PHRASE] });
  const players = [...'ONMLKJIHGFEDCBA'].map((letter) => member(`${letter}o`));
  for (const player of players) await plays(player, post, '', PHRASE, TODAY);
  await wait(24 * HOUR);
  const next = board();
  expect(says(next)).toMatch(/Solved by 15 of 15.*🥇 7 points.* Oo, No, .*Bo,? and Ao/s);
  const { message } = await mod.types('wheel-admin leaderboard remove', { member: players[0].user });
  await mod.clicks(labelsOn(message)[0], message);
  await wait(MOMENT);
  expect(says(next)).toMatch(/Solved by 15 of 15.*🥇 7 points.*· No, .*Ao and 1 more/s);
});

test('names last month’s leaders in a month’s first post only', async () => {
  const { ann, post, says, board, wait, restart } = await withPost({ day: '2026-01-31' });
  await plays(ann, post, 'Z', PHRASE, TODAY);
  await restart({ awayMs: 47 * HOUR });
  await wait(HOUR + MOMENT);
  expect(says(board())).toMatch(/Last month’s leaders\n🥇 Ann.* 6.*February 2/s);
  await wait(24 * HOUR);
  expect(says(board())).not.toContain('Last month');
});

test('gives its puzzle’s author a streak, but no place or stars, and loses their name when they are forgotten', async () => {
  const { ann, bob, bot, discord, server, clock, wait, text, board } = await withPost();
  const puzzle = { phrase: 'BARN OWL', category: '', author: { id: ann.user.id, name: 'Ann' } };
  await offerDailyPuzzle(bot.services.db, server.id, '2026-01-15', puzzle, clock.now());
  await wait(24 * HOUR);
  const post = board();
  expect((await plays(ann, post, '', 'barn owl', TODAY)).text).toContain('1 day in a row');
  expect((await ann.types('wheel daily')).text).not.toContain('⭐');
  expect((await plays(bob, post, 'Z', 'barn owl', TODAY)).text).toContain('+6 ⭐');
  await wait(MOMENT);
  expect(text()).toMatch(/January 15, 2026 · by Ann.*1 of 1: Bob/s);
  expect((await bob.types('wheel leaderboard')).message.embeds[0].fields[0].value).not.toContain('Ann');
  await forgets(ann);
  await wait(MOMENT);
  expect(textOf(discord.latest(post))).not.toContain('Ann');
  const rows = await Promise.all(SERVER_TABLES.map((table) => bot.services.db.selectFrom(table).selectAll().execute()));
  expect(JSON.stringify(rows)).not.toContain(ann.user.id);
});

test('pings its role when it is posted, and not when it is edited', async () => {
  const schedule = ({ discord, server }) => ({ ping: discord.addRole(server, 'Solvers', { mentionable: true }) });
  const { ann, post, discord, wait } = await withPost({ schedule });
  const { content, pinged } = post;
  await plays(ann, post, '', PHRASE, TODAY);
  await wait(MOMENT);
  expect([pinged.length, discord.latest(post).content]).toEqual([1, content]);
});

test.each([
  ['a game', (scene) => scene.mod.types('wheel start', { mode: 'classic' }).then(() => scene.mod.types('wheel stop'))],
  ['a restart', (scene) => scene.restart()],
])('never has the puzzle whose answer it names, even after %s', async (_, between) => {
  const scene = await withPost({ phrases: ['OWL 1', 'OWL 2'] });
  const puzzles = [tilesOn(scene.post)];
  for (let day = 0; day < 8; day++) {
    await between(scene);
    await scene.wait(24 * HOUR);
    expect(tilesOn(scene.board())).not.toBe(puzzles.at(-1));
    puzzles.push(tilesOn(scene.board()));
  }
  expect(new Set(puzzles).size).toBe(2);
});

import { describe, expect, test } from 'vitest';
import { forgets, HOUR, MOMENT, opens, plays } from '../support/cards.ts';
import { deadlineOn, labelsOn, textOf, tilesOn } from '../support/reading.ts';
import { openScene, PHRASE } from '../support/scene.ts';

const BLANK = '______ ____ ____ _____';

/** Ann has opened a puzzle for a day. */
async function withCard(options) {
  const scene = await openScene({ phrases: ['HOT TEA', 'ICE AGE'], ...options });
  const card = (await opens(scene.ann, PHRASE, 24, 'Saying')).message;
  return Object.assign(scene, { card, says: () => textOf(scene.discord.latest(card)) });
}

describe('an open puzzle', () => {
  test('shows a blank board and who has solved it, and no letter until it closes', async () => {
    const { bob, cy, card, says, clock, discord, wait, restart } = await withCard();
    const closesAt = clock.now() + 24 * HOUR;
    expect([tilesOn(card), labelsOn(card), deadlineOn(card)]).toEqual([BLANK, ['Play', 'End early'], closesAt]);
    expect(says()).toMatch(/Open puzzle · by Ann.*Saying/s);
    expect(await plays(bob, card, 'TZ')).toMatchObject({ private: true, text: expect.stringContaining('6/7 points') });
    await cy.clicks('Play', card);
    await restart({ awayMs: HOUR });
    expect([says(), tilesOn(discord.latest(card))]).toEqual([expect.stringContaining('1 of 2: Bob'), BLANK]);
    await wait(closesAt - clock.now() - 1);
    expect(says()).not.toContain(PHRASE);
    await wait(1);
    expect(says()).toContain(`The answer: ${PHRASE}\nSolved by 1 of 2.\n🥇 6 points, 2 letters · Bob`);
    expect(labelsOn(discord.latest(card))).toEqual([]);
  });

  test('ranks by points and then letters, and lists equals by who finished first', async () => {
    const { bob, cy, mod, member, card, says, wait } = await withCard();
    const slow = (await bob.clicks('Play', card)).message;
    await plays(member('Dee'), card, 'Z');
    await plays(mod, card, 'TE');
    await plays(cy, card, 'T');
    await bob.calls('E', slow);
    await bob.solves(PHRASE, slow);
    await wait(24 * HOUR);
    expect(says()).toMatch(/🥇 7 points, 1 letter · Cy and Bob\n🥉 7 points, 2 letters · Mod\n`4\.` 6 points.*Dee/);
  });

  test('is played once by each member, and never by its author', async () => {
    const { ann, bob, card, says, wait } = await withCard();
    expect((await ann.clicks('Play', card)).text).toContain('cannot play');
    const [{ message }] = await Promise.all([bob.clicks('Play', card), bob.clicks('Play', card)]);
    await bob.calls('T', message);
    expect(tilesOn((await bob.clicks('Play', card)).message)).toBe('__TT__ __T_ T___ _____');
    for (let miss = 0; miss < 7; miss++) await bob.solves(`wrong ${miss}`, message);
    expect(labelsOn((await bob.clicks('Play', card)).message)).toEqual([]);
    await wait(24 * HOUR);
    expect(says()).toContain('Nobody solved it');
  });

  test('leaves the channel free, and can be opened beside its game', async () => {
    const { bob, cy, tiles } = await withCard();
    await bob.hosts('Sea otter');
    expect(tiles()).toBe('___ _____');
    expect(labelsOn((await opens(cy, 'Owl')).message)).toContain('Play');
  });

  test.each(['ann', 'mod'])('is closed early by %s, who is asked first, and by nobody else', async (who) => {
    const scene = await withCard();
    const { bob, card, says, wait } = scene;
    const { modal } = await bob.clicks('Solve', (await bob.clicks('Play', card)).message);
    expect((await bob.clicks('End early', card)).text).toContain('Only its author or a moderator');
    const { message } = await scene[who].clicks('End early', card);
    await wait(MOMENT);
    expect(says()).not.toContain(PHRASE);
    await scene[who].clicks('Close it now', message);
    await wait(MOMENT);
    expect(says()).toContain(PHRASE);
    expect((await bob.submits(modal, { answer: PHRASE })).text).toContain('has closed');
  });

  test('closes when the bot comes back, however late', async () => {
    const { says, restart, wait } = await withCard();
    await restart({ awayMs: 5 * 24 * HOUR });
    await wait(MOMENT);
    expect(says()).toContain(PHRASE);
  });

  test('closes once Discord answers again', async () => {
    const { says, discord, wait } = await withCard();
    const mend = discord.faults.fail({ route: 'edit', status: 500, times: 99 });
    await wait(24 * HOUR);
    mend();
    await wait(60_000);
    expect(says()).toContain(PHRASE);
  });

  test('is not dealt until it has closed', async () => {
    const { ann, bob, mod, text, wait } = await openScene({ phrases: [PHRASE, 'HOT TEA', 'ICE AGE', 'RED FOX'] });
    await opens(ann, PHRASE.toLowerCase(), 1);
    const dealt = async () => {
      const answers = [];
      for (let game = 0; game < 8; game++) {
        await bob.types('wheel start', { mode: 'classic' });
        await mod.types('wheel stop');
        answers.push(text());
      }
      return answers.join();
    };
    expect(await dealt()).not.toContain(PHRASE);
    await wait(HOUR);
    expect(await dealt()).toContain(PHRASE);
  });

  test('keeps its hours when a phrase that was refused is edited', async () => {
    const { ann, clock } = await openScene();
    const { modal } = await ann.clicks('Edit', (await opens(ann, '1234', 3)).message);
    const { message } = await ann.submits(modal, { phrase: 'Owl' });
    expect([message.privateTo, deadlineOn(message)]).toEqual([undefined, clock.now() + 3 * HOUR]);
  });

  test('is refused where a member’s own install could only post it privately', async () => {
    const { ann, discord } = await openScene({ standIn: { userInstalls: true } });
    discord.setUser(ann.user, { installed: true });
    const strict = discord.addChannel(discord.addServer('Strict', { install: 'none', externalApps: false }));
    expect((await opens(ann.in(strict))).text).toContain('Use External Apps');
  });

  test('obeys own-phrases', async () => {
    const { ann, mod } = await openScene();
    await mod.types('wheel-admin settings', { 'own-phrases': false });
    expect((await opens(ann)).text).toContain('own phrases off');
  });

  test('loses the names of members who are forgotten, and keeps its counts and places', async () => {
    const { ann, bob, cy, card, says, wait } = await withCard();
    await plays(bob, card);
    await plays(cy, card, 'T');
    await forgets(ann);
    await wait(24 * HOUR);
    await forgets(bob);
    await wait(MOMENT);
    expect(says()).toMatch(/Solved by 2 of 2.\n🥇 .*Someone\n🥈 .*Cy/);
    expect(says()).not.toMatch(/Ann|Bob/);
  });
});

describe('open puzzles at once', () => {
  test('are three for a member, and a deleted one frees its place', async () => {
    const { ann, card, discord, wait } = await withCard();
    const forms = [];
    for (let form = 0; form < 3; form++) forms.push((await ann.types('wheel host', { hours: 1 })).modal);
    const answers = await Promise.all(forms.map((form) => ann.submits(form, { phrase: 'Owl' })));
    expect(answers.map((answer) => answer.private).sort()).toEqual([false, false, true]);
    discord.deleteMessage(card);
    expect((await opens(ann)).text).toContain('already have 3');
    await wait(MOMENT);
    expect((await opens(ann)).private).toBe(false);
  });

  test('are 25 for a server', async () => {
    const { member, bob, wait } = await openScene();
    for (let author = 0; author < 25; author++) await opens(member(`Author ${author}`), 'Owl', 1 + author);
    expect((await opens(bob)).text).toContain('already 25');
    await wait(HOUR);
    expect((await opens(bob)).private).toBe(false);
  });

  test.each(['card', 'channel'])('are not harmed by a deleted %s', async (what) => {
    const { bob, cy, card, says, discord, server, wait, bot } = await withCard();
    const other = discord.addChannel(server);
    const doomed = (await opens(bob.in(other), 'Owl')).message;
    const { message } = await cy.in(other).clicks('Play', doomed);
    await cy.in(other).solves('owl', message);
    await (what === 'card' ? discord.deleteMessage(doomed) : discord.deleteChannel(other));
    await plays(cy, card);
    await wait(25 * HOUR);
    expect(says()).toMatch(/🥇 .*Cy/);
    expect(await bot.services.scheduler.nextAt()).toBeNull();
  });
});

describe('where the bot cannot write without a click', () => {
  test('a card keeps up while a token lasts, and after that at the next click', async () => {
    const scene = await openScene({ standIn: { userInstalls: true } });
    const { discord, wait, restart } = scene;
    discord.setUser(scene.ann.user, { installed: true });
    const people = [scene.ann, scene.bob, scene.cy];
    const chat = discord.addGroupChat(people.map(({ user }) => user));
    const [ann, bob, cy] = people.map((person) => person.in(chat));
    const card = (await opens(ann)).message;
    const says = () => textOf(discord.latest(card));
    await wait(HOUR);
    await plays(bob, card);
    await wait(MOMENT);
    expect(says()).toContain('1 of 1: Bob');

    const { message } = await cy.clicks('Play', card);
    await restart();
    await cy.solves(PHRASE, message);
    await wait(MOMENT);
    await bob.clicks('Play', card);
    expect(says()).toContain('2 of 2: Bob and Cy');

    await wait(24 * HOUR);
    expect(says()).not.toContain(PHRASE);
    await cy.clicks('Play', card);
    expect([says(), discord.requests.edit]).toEqual([expect.stringContaining(PHRASE), 0]);
  });
});

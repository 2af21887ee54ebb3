import { describe, expect, test } from 'vitest';
import { sourceOf, textOf } from '../support/reading.ts';
import { openScene, PHRASE, playing } from '../support/scene.ts';

describe('a classic game', () => {
  test('is played by clicks in one message, at one request a click', async () => {
    const { ann, bob, discord, channel, tiles, text, labels } = await playing('classic');
    expect(tiles()).toBe('______ ____ ____ _____');
    const before = discord.requests.total;

    await ann.calls('T');
    await bob.calls('E');
    await bob.calls('Z');
    expect(discord.requests.total - before).toBe(3);
    expect(tiles()).toBe('_ETTE_ __TE T___ _E_E_');
    expect(text()).toMatch(/Used: E T Z[\s\S]*6 points/);
    expect(labels()).toEqual(['Call a consonant', 'A', 'E', 'I', 'O', 'U', 'Solve']);

    await ann.solves('better late than never');
    expect(text()).toMatch(/The channel wins[\s\S]*The answer: BETTER LATE THAN NEVER/);
    expect(labels()).toEqual(['Play again']);
    expect(discord.messages(channel)).toHaveLength(1);
  });

  test('answers a typed move with a fresh board, and shrinks the one before', async () => {
    const { bob, discord, channel, tiles } = await playing('classic');
    await bob.types('wheel guess', { letter: 'e' });
    await bob.types('wheel board');
    const [first, second, third] = discord.messages(channel);
    for (const old of [first, second]) {
      expect(old).toMatchObject({
        content: expect.stringContaining('moved'),
        embeds: [],
        components: [],
        attachments: [],
      });
    }
    expect(third.components).not.toEqual([]);
    expect(tiles()).toBe('_E__E_ ___E ____ _E_E_');
  });

  test('is lost at no points, and shows the answer', async () => {
    const { ann, text } = await playing('classic');
    for (const letter of 'CDFGJKM') await ann.calls(letter);
    expect(text()).toContain(`The puzzle wins\nThe answer: ${PHRASE}`);
  });

  test('ends by itself after ten idle minutes, and shows the answer', async () => {
    const { wait, text, ann } = await playing('classic');
    await wait(599_000);
    expect(text()).not.toContain(PHRASE);
    await wait(1000);
    expect(text()).toContain(PHRASE);
    expect((await ann.types('wheel board')).text).toContain('no game in this channel');
  });

  test('can be played again from its last board, which stays', async () => {
    const { ann, bob, discord, channel, tiles } = await playing('classic');
    await ann.solves(PHRASE);
    await bob.clicks('Play again');
    expect(tiles()).toBe('______ ____ ____ _____');
    expect(textOf(discord.messages(channel)[0])).toContain(PHRASE);
  });

  test.each([';', '7', 'ab'])('refuses the guess %s privately, at no cost', async (letter) => {
    const { bob, text } = await playing('classic');
    expect(await bob.types('wheel guess', { letter })).toMatchObject({
      private: true,
      text: expect.stringContaining('one letter'),
    });
    expect(text()).toContain('7 points');
  });

  test('refuses a repeated letter from a phone that has not caught up', async () => {
    const { ann, bob, board, text } = await playing('classic');
    const lagging = board();
    await ann.calls('Z');
    expect(await bob.calls('Z', lagging)).toMatchObject({
      private: true,
      text: expect.stringContaining('Z has been used'),
    });
    expect(text()).toContain('6 points');
  });

  test('keeps others out when it is solo', async () => {
    const { ann, bob } = await openScene();
    await ann.types('wheel start', { mode: 'classic', solo: true });
    expect((await bob.calls('T')).text).toContain('solo game');
  });

  test('is stopped by its starter or a moderator, never by a bystander', async () => {
    const { ann, bob, mod, text } = await playing('classic');
    expect(await bob.types('wheel stop')).toMatchObject({
      private: true,
      text: expect.stringContaining('Only whoever started'),
    });
    await mod.types('wheel stop');
    expect(text()).toContain(`stopped\nThe answer: ${PHRASE}`);
    await ann.types('wheel start', { mode: 'classic' });
    expect((await ann.types('wheel stop')).text).toContain('stopped');
  });

  test('is played in a thread and a direct message as in any channel', async () => {
    const { ann, discord, channel, tiles, wait, text } = await playing('classic');
    const places = [discord.addThread(channel), discord.dm(ann.user)];
    for (const place of places) {
      await ann.in(place).types('wheel start', { mode: 'classic' });
      await ann.in(place).calls('T');
      expect(tiles(place)).toBe('__TT__ __T_ T___ _____');
    }
    expect(tiles()).toBe('______ ____ ____ _____');
    discord.faults.expireTokens();
    await wait(600_000);
    for (const place of places) expect(text(place)).toContain(PHRASE);
  });

  test('is a code block where the bot may not attach files', async () => {
    const { ann, discord, channel, board } = await openScene({ phrases: ['BLACK-AND-WHITE FILM'] });
    discord.setBotPermissions(channel, ['ViewChannel', 'SendMessages', 'EmbedLinks']);
    await ann.types('wheel start', { mode: 'classic' });
    await ann.calls('L');
    expect(board().attachments).toEqual([]);
    expect(sourceOf(board())).toContain('```\n    _ L _ _ _ - _ _ _ -\n    _ _ _ _ _   _ _ L _\n```');
  });

  test('holds up with a crowd of 100 long names', async () => {
    const { member, text } = await playing('classic');
    for (let index = 0; index < 100; index++) {
      const fan = member(`${index}`.padEnd(32, '_'));
      await (index < 6 ? fan.calls('BTRLHN'[index]) : fan.clicks('Solve'));
    }
    expect(text()).toContain('Used: B H L N R T');
  });
});

describe('a hosted game', () => {
  test('names its host, who cannot play, and never shows the phrase early', async () => {
    const { ann, bob, text, discord, channel, logs } = await openScene();
    await ann.hosts('Dr. Smith & Son', 'Shop');
    expect(text()).toMatch(/hosted by Ann\nCategory: Shop/);
    expect((await ann.calls('S')).text).toContain('you cannot play');
    expect(JSON.stringify([discord.messages(channel).map(sourceOf), logs])).not.toMatch(/smith/i);
    await bob.solves('dr smith and son');
    expect(text()).toContain('The answer: DR. SMITH & SON');
  });

  test.each([
    ["DON'T STOP", 'don’t stop', 'Bob wins'],
    ['ÜBER', 'uber', 'Bob wins'],
    ['DOG', 'cat dog bird', '6 points'],
  ])('%s, answered %s', async (phrase, answer, result) => {
    const { ann, bob } = await openScene();
    await ann.hosts(phrase);
    expect((await bob.types('wheel solve', { answer })).text).toContain(result);
  });

  test('is won by calling every letter, whatever else it holds', async () => {
    const { ann, bob, tiles, text } = await openScene();
    await ann.hosts('R2-D2 CAFÉ');
    expect(tiles()).toBe('_2-_2 ____');
    for (const letter of 'RDCAFE') await bob.calls(letter);
    expect(text()).toContain('Bob wins');
  });

  test('is refused, privately, for a letter that nobody can call', async () => {
    const { ann, board } = await openScene();
    expect(await ann.hosts('ENGINE Ω')).toMatchObject({ private: true, text: expect.stringContaining('Ω') });
    expect(board()).toBeUndefined();
  });

  test('is not offered in a direct message, where nobody could play it', async () => {
    const { ann, discord } = await openScene();
    expect((await ann.in(discord.dm(ann.user)).types('wheel host')).text).toContain('nobody else here');
  });

  test('of 52 tiles has a Solve modal that repeats the board, with a new id each time', async () => {
    const { ann, bob } = await openScene();
    await ann.hosts('ABCDEFGHIJKL ABCDEFGHIJKLMN ABCDEFGHIJKLMN ABCDEFGHIJKL');
    const [first, second] = [(await bob.clicks('Solve')).modal, (await bob.clicks('Solve')).modal];
    expect(first.components[0].content.match(/_/g)).toHaveLength(52);
    expect(first.custom_id).not.toBe(second.custom_id);
  });
});

describe('one game a channel', () => {
  test('of two starts at once, one makes the game and the other gets a link to it', async () => {
    const { ann, bob, board, discord, channel } = await openScene();
    discord.faults.latency(40);
    const answers = await Promise.all([ann, bob].map((player) => player.types('wheel start', { mode: 'classic' })));
    expect(discord.messages(channel).filter((message) => !message.privateTo)).toHaveLength(1);
    expect(answers.find((answer) => answer.private).text).toContain(`/${channel.id}/${board().id})`);
  });

  test('a button or an open modal from a finished game gets a private note', async () => {
    const { ann, bob, board, tiles } = await playing('classic');
    const old = board();
    const { modal } = await bob.clicks('Solve');
    await ann.solves(PHRASE);
    await ann.clicks('Play again');
    for (const late of [await bob.calls('E', old), await bob.submits(modal, { answer: PHRASE })]) {
      expect(late).toMatchObject({ private: true, text: expect.stringContaining('That game is over') });
    }
    expect(tiles()).toBe('______ ____ ____ _____');
  });

  test('a category that does not exist, or rounds for a mode without them, is refused', async () => {
    const { ann } = await openScene();
    expect((await ann.types('wheel start', { category: 'Cheese' })).text).toContain('no category “Cheese”');
    expect((await ann.types('wheel start', { mode: 'classic', rounds: 3 })).text).toContain('rounds');
    expect(await ann.suggestions('wheel start', 'category', { category: 'phr' })).toEqual(['Phrase']);
    expect((await ann.types('wheel start', { mode: 'classic', category: 'phrase' })).private).toBe(false);
  });
});

import { describe, expect, test } from 'vitest';
import { labelsOn, sourceOf } from '../support/reading.ts';
import { openScene, PHRASE } from '../support/scene.ts';

const IGOR = { name: 'Igor', season: 'spring', adjective1: 'fearless', adjective2: 'clever' };

describe('/fortune', () => {
  test('tells the C++ fortune unless a theme is chosen', async () => {
    const { ann } = await openScene();
    const { message } = await ann.types('fortune', IGOR);
    expect(message.embeds[0].description).toBe(
      'Igor, the fearless STL guru that finds errors quicker than the compiler',
    );
    expect((await ann.types('fortune', { ...IGOR, theme: 'kitchen' })).text).toContain(
      'Igor, the fearless herb whisperer that makes onions cry',
    );
  });

  test.each([
    ['_a_b_', '\\_a\\_b\\_'],
    ['# big', '\\# big'],
    ['[x](https://example.com)', '\\[x\\](https\\:\\/\\/example\\.com)'],
    ['@everyone', '\\@everyone'],
  ])('shows %s as typed, and pings nobody', async (typed, escaped) => {
    const { member, text, board } = await openScene();
    const joker = member(typed);
    const { message } = await joker.types('fortune', { ...IGOR, adjective1: typed });
    expect(sourceOf(message)).toContain(`the ${escaped} STL`);
    await joker.types('wheel start');
    expect(sourceOf(board())).toContain(escaped);
    expect(text()).toContain(typed);
    expect([...message.pinged, ...board().pinged]).toEqual([]);
  });

  test('refuses a name of more than 64 characters', async () => {
    const { ann } = await openScene();
    const refusal = await ann.types('fortune', { ...IGOR, name: 'x'.repeat(65) });
    expect(refusal).toMatchObject({ private: true, text: 'The name is too long. Keep it to 64 characters.' });
  });
});

describe('/clue', () => {
  test('gives the clue privately, with blanks that stay blanks', async () => {
    const { ann } = await openScene();
    const answer = await ann.types('clue', { phrase: 'rhythm myths' });
    expect(answer.private).toBe(true);
    expect(answer.message.embeds[0].description).toBe('```\n______ _____\n```');
  });

  test.each(['Ωmega', '12345', 'aeiou', 'long '.repeat(30)])('has a clue but no challenge for %s', async (phrase) => {
    const { ann } = await openScene();
    const { message, text } = await ann.types('clue', { phrase });
    expect(text).toContain('Your clue');
    expect(labelsOn(message)).toEqual([]);
  });

  test('challenges the channel: three tries each, a consonant every 20 s, and the setter watches', async () => {
    const { ann, bob, cy, tiles, text, wait } = await openScene();
    await ann.clicks('Challenge the channel', (await ann.types('clue', { phrase: 'hello world' })).message);
    expect(tiles()).toBe('_E__O _O___');
    expect((await ann.clicks('Solve')).text).toContain('you cannot play');
    for (const answer of ['a', 'b', 'c']) await bob.solves(answer);
    expect((await bob.clicks('Solve')).text).toContain('three tries');
    await cy.clicks('Solve');
    await wait(20_000);
    expect(tiles().match(/_/g)).toHaveLength(6);
    await cy.solves('Hello, world!');
    expect(text()).toContain('Cy wins');
  });

  test('keeps a draft for 15 minutes, across a restart, and uses it once', async () => {
    const scene = await openScene();
    const { ann } = scene;
    const [kept, lapsed] = [
      await ann.types('clue', { phrase: 'first' }),
      await ann.types('clue', { phrase: 'second' }),
    ];
    await scene.restart({ awayMs: 14 * 60_000 });
    await ann.clicks('Challenge the channel', kept.message);
    expect(scene.text()).toContain('Clue challenge');
    await ann.types('wheel stop');
    await scene.wait(1000);
    expect((await ann.clicks('Challenge the channel', kept.message)).text).toContain('expired');
    await scene.wait(60_000);
    expect((await ann.clicks('Challenge the channel', lapsed.message)).text).toContain('expired');
  });

  test('without a phrase is a challenge from the bank, which ends by itself', async () => {
    const { ann, tiles, text, wait } = await openScene();
    await ann.types('clue');
    expect(tiles()).toBe('_E__E_ _A_E __A_ _E_E_');
    await wait(13 * 20_000);
    expect(text()).toContain(`No winner this time\nThe answer: ${PHRASE}`);
  });
});

test('/wheel help explains the games and what is kept, privately', async () => {
  const { ann } = await openScene();
  expect(await ann.types('wheel help')).toMatchObject({
    private: true,
    text: expect.stringMatching(/Spin[\s\S]*\/wheel forget/),
  });
});

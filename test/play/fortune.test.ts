import { expect, test } from 'vitest';
import { labelsOn } from '../support/reading.ts';
import { openScene } from '../support/scene.ts';

const ADJECTIVES = { adjective1: 'fearless', adjective2: 'clever' };
const IGOR = { name: 'Igor', season: 'spring', ...ADJECTIVES };

test('a form asks for what is left out, and Tell mine passes the card’s theme on', async () => {
  const { ann, bob } = await openScene();
  const bare = await ann.submits((await ann.types('fortune')).modal, { season: 'winter', ...ADJECTIVES });
  expect(bare.private).toBe(false);
  expect(bare.text).toContain('Ann, the clever software design hero that eats UB for breakfast');
  expect(bare.message.attachments.map((file) => file.filename)).toEqual(['fortune.png']);

  const { modal } = await ann.types('fortune', {
    name: 'Igor',
    season: 'spring',
    adjective1: 'bold',
    theme: 'kitchen',
  });
  const rest = await ann.submits(modal, { adjective2: 'shy' });
  expect(rest.text).toContain('Igor, the bold herb whisperer that makes onions cry');

  const next = await bob.submits((await bob.clicks('Tell mine', rest.message)).modal, {
    season: 'summer',
    ...ADJECTIVES,
  });
  expect(next.text).toContain('Bob, the clever grill champion that measures garlic with the heart');
  expect([next.private, next.message.id === rest.message.id]).toEqual([false, false]);
});

test('today’s fortune is the same all day, and another tomorrow', async () => {
  const { ann, bob, wait } = await openScene();
  const told = async (member) => (await member.types('fortune', { ...IGOR, theme: 'today' })).text;
  const today = await told(ann);
  expect(today).toMatch(/Igor, the fearless .+ that .+/);
  expect(await told(bob)).toBe(today);
  await wait(24 * 3600_000);
  expect(await told(ann)).not.toBe(today);
});

test('abuse stays private, the invisible is refused, and a card is left out where it cannot be drawn', async () => {
  const { ann, mod } = await openScene();
  for (const rude of [{ name: 'shit' }, { adjective1: 'sh\u200bitty' }, { adjective2: 'FUCKING' }]) {
    const { private: hidden, message } = await ann.types('fortune', { ...IGOR, ...rude });
    expect([hidden, labelsOn(message)]).toEqual([true, []]);
  }
  expect(await ann.types('fortune', { ...IGOR, name: '\u200b' })).toMatchObject({ private: true });

  const uncarded = await ann.types('fortune', { ...IGOR, name: '山田' });
  expect([uncarded.private, uncarded.message.attachments]).toEqual([false, []]);
  await mod.types('wheel-admin settings', { pictures: false });
  expect((await ann.types('fortune', IGOR)).message.attachments).toEqual([]);
});

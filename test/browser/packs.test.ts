import { expect, test } from 'vitest';
import { SMALL_PHONE } from './tab.ts';
import { visit } from './visit.ts';

const WORDS = Array.from({ length: 20 }, (_, at) => [`osmosis ${at + 1}`, `how water moves, part ${at + 1}`]);

test('a teacher uploads words under her own headings, mends the columns by menu, and practises on a phone', async () => {
  const otter = await (await visit()).as('Otter', SMALL_PHONE);
  const choose = async (menu, label) => {
    await otter.page.locator('article .select', { hasText: menu }).last().click();
    await otter.answered(() => otter.page.getByRole('option', { name: label }).click());
  };
  const rows = WORDS.map(([word, meaning]) => `${word},"${meaning}"`);
  await otter.upload(
    '/wheel-admin pack import file:',
    'week 3.csv',
    ['Vocab list,In plain English', ...rows].join('\n'),
  );
  await otter.box.pressSequentially('biology\n');
  await otter.sees('Took 21 puzzles');
  await choose('The first row is a puzzle', 'The first row is a heading');
  await otter.sees('Took 20 puzzles');
  await choose('No hints', 'Hints: In plain English');
  await otter.sees('Hints: “In plain English”');

  await otter.type('/wheel practice pack:biology');
  await otter.press('Hint');
  const board = otter.messages.filter({ hasText: 'Practice' }).last();
  await board.getByText('how water moves').waitFor();
  const [number] = /(?<=part )\d+/.exec(await board.textContent());
  await otter.press('Solve');
  await otter.submit({ answer: `osmosis ${number}` });
  await otter.sees('Solved!');
  expect(await board.textContent()).toContain(`OSMOSIS ${number}`);
});

import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { workbook } from '../puzzles/workbooks.ts';
import { SMALL_PHONE } from './tab.ts';
import { visit } from './visit.ts';

test('/fortune is typed from the command list', async () => {
  const { page, box, option, sees } = await (await visit()).as('Puffin');
  await box.pressSequentially('/');
  await page.getByRole('option', { name: /^\/fortune/ }).click();
  await box.pressSequentially('Igor');
  await box.press('Tab');
  await option('spring').click();
  for (const adjective of ['fearless', 'clever']) {
    await box.press('Tab');
    await box.pressSequentially(adjective);
  }
  expect(await box.inputValue()).toBe('/fortune name:Igor season:spring adjective1:fearless adjective2:clever');
  await box.press('Enter');
  await sees('Igor, the fearless STL guru that finds errors quicker than the compiler');
});

test('HTML and markdown in an adjective stay text, and so does HTML in chat', async () => {
  const tab = await (await visit()).as('Puffin');
  const adjective = '<img src=x onerror=alert(1)> **b** [a](http://localhost)';
  await tab.type(`/fortune name:Igor season:spring adjective1:${adjective} adjective2:clever`);
  await tab.sees(`Igor, the ${adjective} STL guru`);
  await tab.type('<img src=x onerror=alert(2)>');
  await tab.sees('<img src=x onerror=alert(2)>');
  expect(await tab.page.locator('.rich img, .body a').count()).toBe(0);
});

test('the bot completes a category', async () => {
  const { box, option } = await (await visit()).as('Puffin');
  await box.fill('/wheel start category:pro');
  await option('Proverb').click();
  expect(await box.inputValue()).toBe('/wheel start category:Proverb ');
});

test('a value that Discord would not send is refused, and the line is kept', async () => {
  const { page, box, type } = await (await visit()).as('Puffin');
  await type('/wheel start rounds:99');
  await page.getByText('rounds must be at most 20').waitFor();
  expect(await box.inputValue()).toBe('/wheel start rounds:99');
});

test('a manager uploads a pack, and downloads it again', async () => {
  const otter = await (await visit()).as('Otter');
  await otter.upload(
    '/wheel-admin pack import file:',
    'my birds.csv',
    'phrase,category\nBarn owl,Bird\nSong thrush,Bird',
  );
  // The placeholder is gone too soon to be polled for.
  const shown = await otter.page.getByRole('log').evaluateHandle((log) => {
    const texts = [];
    new MutationObserver(() => texts.push(log.textContent)).observe(log, { childList: true, subtree: true });
    return texts;
  });
  await otter.box.pressSequentially('birds\n');
  await otter.sees('2 puzzles');
  expect((await shown.jsonValue())[0]).toContain('Wheelhouse is thinking');
  await otter.type('/wheel-admin pack export name:birds');
  const [download] = await Promise.all([otter.page.waitForEvent('download'), otter.page.locator('.download').click()]);
  expect(download.suggestedFilename()).toMatch(/\.csv$/);
  expect(await readFile(await download.path(), 'utf8')).toContain('Song thrush');
});

test('a teacher uploads a workbook on a phone, mends its columns by menu, and practises it', async () => {
  const otter = await (await visit()).as('Otter', SMALL_PHONE);
  const rows = [
    ['What it means', 'Our vocab'],
    ['It holds the genes of a cell', 'nucleus'],
  ];
  await otter.upload('/wheel-admin pack import file:', 'biology.xlsx', workbook({ Words: rows }));
  await otter.box.pressSequentially('biology\n');
  const mend = async (menu, choice) => {
    await otter.page.locator('.select', { hasText: menu }).tap();
    await otter.answered(() => otter.page.getByRole('option', { name: choice }).tap());
    await otter.page.locator('.select', { hasText: choice }).waitFor();
  };
  await mend('The first row', 'The first row is a heading');
  await mend('Puzzles:', 'Puzzles: Our vocab');
  await mend('hints', 'Hints: What it means');

  await otter.type('/wheel practice pack:biology');
  await otter.press('Hint');
  await otter.sees('💡 It holds the genes of a cell');
  await otter.pick('N');
  await otter.sees('Used: N');
});

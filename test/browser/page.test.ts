import { expect, test } from 'vitest';
import { SMALL_PHONE } from './tab.ts';
import { eventually, visit } from './visit.ts';

test('typing works after a form is closed, in each way', async () => {
  const { page, box, type, dialog, button, submit } = await (await visit()).as('Otter');
  const ways = [
    () => page.keyboard.press('Escape'),
    () => button('Cancel').click(),
    () => submit({ phrase: 'Hot tea' }),
  ];
  for (const close of ways) {
    await type('/wheel host');
    await dialog.waitFor();
    await close();
    await dialog.waitFor({ state: 'detached' });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.keyboard.type('hello');
    expect(await box.inputValue()).toBe('hello');
  }
});

test('the line shows which option it is filling, and Tab keeps all of a name', async () => {
  const { page, box } = await (await visit()).as('Puffin');
  await box.pressSequentially('/fortune Igor spring fearless clever');
  expect(await box.inputValue()).toBe('/fortune name:Igor spring fearless clever');
  expect(await page.locator('#hint b').textContent()).toBe('Filling name');

  await box.fill('/fortune name:John S');
  await box.press('Tab');
  expect(await box.inputValue()).toBe('/fortune name:John S season:');
});

test('a consonant tapped twice is one call, whatever lies beneath it', async () => {
  const { as, playground } = await visit();
  const { page, type, board, option, answered } = await as('Otter', SMALL_PHONE);
  await type('/wheel start mode:classic');
  await page.setViewportSize({ width: 375, height: 1200 });
  await type('Room for the list to open downwards. '.repeat(12));
  await board.locator('.select').tap();
  const vowel = await board.getByRole('button', { name: 'E', exact: true }).boundingBox();
  const [x, y] = [vowel.x + vowel.width / 2, vowel.y + vowel.height / 2];
  await option('T').waitFor();
  const sent = [];
  page.on('request', (request) => request.url().endsWith('/act') && sent.push(request.postDataJSON().act.type));

  await answered(async () => {
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
  });
  await playground.bot.idle();
  expect(sent).toEqual(['choose']);
});

test('a link to a board scrolls to it', async () => {
  const { page, type, board } = await (await visit()).as('Otter', SMALL_PHONE);
  await type('/wheel start mode:classic');
  await type('Chatter pushes the board away. '.repeat(40));
  await type('/wheel start');
  const isInSight = async () => (await board.locator('.row').last().boundingBox()).y > 48;
  await eventually(isInSight).toBe(false);
  await page.getByRole('link', { name: /its board/ }).click();
  await eventually(isInSight).toBe(true);
  expect(page.context().pages()).toHaveLength(1);
});

test('the arrows move through the consonants as they are laid out', async () => {
  const { page, type, board } = await (await visit()).as('Otter');
  await type('/wheel start mode:classic');
  await board.locator('.select').click();
  const after = async (key) => {
    await page.keyboard.press(key);
    return page.locator('.menu .active').boundingBox();
  };
  const start = await after('ArrowRight');
  const below = await after('ArrowDown');
  expect([below.x, below.y]).toEqual([start.x, start.y + start.height]);
  expect(await after('ArrowUp')).toEqual(start);
  expect(await after('ArrowUp')).toEqual(start);
});

test('Back returns to the earlier channel, and Dismiss takes a finger', async () => {
  const { page, type, sit, sees, button } = await (await visit()).as('Otter', SMALL_PHONE);
  await type('/wheel help');
  await sit('practice');
  await page.goBack();
  await sees('nobody else sees this');
  expect(await page.title()).toMatch(/^Otter in #game-night/);
  const { width, height } = await button('Dismiss').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
});

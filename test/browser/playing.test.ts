import { expect, test } from 'vitest';
import { PHONE } from './tab.ts';
import { ANSWER, eventually, visit } from './visit.ts';

test('two players in two tabs finish a classic game by clicking', async () => {
  const { as } = await visit();
  const [otter, puffin] = [await as('Otter'), await as('Puffin')];
  await otter.page.getByRole('button', { name: /mode:classic/ }).click();
  await puffin.pick('T');
  await otter.sees('Used: T');
  await otter.press('E');
  await puffin.sees('Used: E T');
  const picture = puffin.board.getByRole('img', { name: /2 blanks, T, 2 blanks, E, 1 blank/ });
  await eventually(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await puffin.press('Solve');
  await puffin.submit({ 'Your answer': ANSWER });
  for (const tab of [otter, puffin]) await tab.sees(/wins.*A watched pot never boils/is);
  expect(await otter.messages.count()).toBe(1);
});

test('a private reply is invisible to the other player, and can be dismissed', async () => {
  const { as } = await visit();
  const [otter, puffin] = [await as('Otter'), await as('Puffin')];
  await otter.type('/clue phrase:hello world');
  await otter.sees('nobody else sees this');
  await otter.type('your move');
  await puffin.sees('your move');
  expect(await puffin.messages.count()).toBe(1);

  await otter.sit('Gecko');
  expect(await otter.messages.count()).toBe(1);
  await otter.sit('Otter');
  expect(await otter.messages.count()).toBe(2);
  await otter.press('Dismiss');
  await eventually(() => otter.messages.count()).toBe(1);
});

test('each channel has its own messages', async () => {
  const otter = await (await visit()).as('Otter');
  await otter.type('hello');
  await otter.sit('practice');
  expect(await otter.messages.count()).toBe(0);
  expect(await otter.page.getByText('Fancy a game?').isVisible()).toBe(true);
});

test('a reload keeps the seat, the game, a half-typed line and a half-filled modal', async () => {
  const tab = await (await visit()).as('Otter');
  await tab.sit('Gecko');
  await tab.sit('practice');
  await tab.type('/wheel start mode:classic');
  await tab.box.fill('I think I');
  await tab.press('Solve');
  await tab.dialog.getByLabel('Your answer').fill(ANSWER);

  await tab.page.reload();
  await tab.submit();
  await tab.sees(/Gecko.*win/s);
  expect(await tab.box.inputValue()).toBe('I think I');
  expect(await tab.page.title()).toMatch(/^Gecko in #practice/);
});

test('a game can be played by keyboard alone', async () => {
  const tab = await (await visit()).as('Otter');
  const { keyboard } = tab.page;
  const keys = async (...names) => {
    for (const name of names) await keyboard.press(name);
  };
  const tabBackTo = async (control) => {
    await control.waitFor();
    for (let presses = 0; presses < 12; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keys('Shift+Tab');
    }
    throw new Error('The control cannot be reached');
  };

  await keyboard.type('/star');
  await keys('Enter', 'Tab', 'ArrowDown', 'ArrowDown', 'Enter', 'Enter');
  await tabBackTo(tab.button('Call a consonant'));
  await keys('Enter', 'w', 'Enter');
  await tab.sees('Used: W');
  await keys('Tab', 'Enter');
  await tab.sees('Used: A W');
  await keys('/', 'Backspace');
  await tabBackTo(tab.button('Solve'));
  await keys('Enter');
  await tab.dialog.waitFor();
  await keyboard.type(ANSWER);
  await keys('Enter');
  await tab.sees(/Otter.*win|You win/s);
});

test("another player's move leaves an open select open, and the focus where it was", async () => {
  const { as } = await visit();
  const [otter, puffin] = [await as('Otter'), await as('Puffin')];
  await otter.type('/wheel start mode:classic');
  await otter.button('Call a consonant').click();
  await puffin.pick('T');
  await otter.option('T').waitFor({ state: 'detached' });
  await otter.answered(() => otter.option('W').click());
  await puffin.sees('Used: T W');

  await otter.button('O').focus();
  await puffin.press('A');
  await otter.sees('Used: A T W');
  expect(await otter.page.locator(':focus').textContent()).toBe('O');
});

test('an edit does not move a reader who has scrolled up', async () => {
  const { as } = await visit();
  const [otter, puffin] = [await as('Otter', PHONE), await as('Puffin')];
  await otter.type('/wheel help');
  await otter.type('/wheel start mode:classic');
  await otter.sees('Proverb');
  const help = otter.page.getByText('How to play').first();
  await help.scrollIntoViewIfNeeded();
  const before = await help.boundingBox();
  await puffin.press('E');
  await otter.sees('Used: E');
  expect(await help.boundingBox()).toEqual(before);
});

test('a deadline counts down without an edit', async () => {
  const otter = await (await visit()).as('Otter');
  await otter.type('/wheel start mode:quick');
  await otter.press('Start');
  const countdown = otter.board.getByText(/^in \d+ seconds$/);
  const first = await countdown.textContent();
  await eventually(() => otter.board.locator('.stamp').textContent()).not.toBe(first);
});

test('a click that cannot be delivered leaves a note', async () => {
  const { as, playground } = await visit();
  const otter = await as('Otter');
  await otter.type('/wheel start mode:classic');
  await otter.sees('Proverb');
  await playground.close();
  await otter.button('E').click();
  expect(await otter.board.getByRole('alert').textContent()).toMatch(/not answering/);
});

test('nothing overflows at phone width', async () => {
  const otter = await (await visit()).as('Otter', { ...PHONE, viewport: { width: 320, height: 640 } });
  const overflowing = () =>
    otter.page.$$eval('body *', (all) =>
      all.filter((element) => element.getBoundingClientRect().right > 320.5).map((element) => element.outerHTML),
    );
  expect(await overflowing()).toEqual([]);
  for (const line of ['w'.repeat(300), '/wheel help', `/clue ${'ab'.repeat(200)}`, '/wheel start mode:classic']) {
    await otter.type(line);
  }
  await otter.sees('Proverb');
  await otter.box.fill('/');
  expect(await overflowing()).toEqual([]);
  await otter.box.fill('');
  await otter.press('Solve');
  await otter.dialog.waitFor();
  expect(await overflowing()).toEqual([]);
});

test('a show is played to the bonus round, whose select takes several letters', async () => {
  const { as, clock, playground } = await visit();
  const otter = await as('Otter');
  const afterPause = async () => {
    await playground.bot.idle();
    await clock.advance(7000);
  };
  await otter.type('/wheel start rounds:1');
  await otter.press('Start');
  for (const button of ['Buzz', 'Solve']) {
    await afterPause();
    await otter.press(button);
    await otter.submit({ 'Your answer': ANSWER });
  }
  await afterPause();
  await otter.button('Pick 3 consonants').click();
  await otter.option('W').click();
  await otter.option('C').click();
  await otter.press('Done');
  await otter.button('Pick 1 consonant').waitFor();
  expect(await otter.board.innerText()).toContain('You picked W C');
});

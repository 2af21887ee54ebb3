import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { openPlayground } from '../../src/cli/playground.ts';
import { manualClock } from '../support/clock.ts';
import { launchChromium, openTab } from './tab.ts';

export const ANSWER = 'A watched pot never boils';

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** A playground with one puzzle, for one test, which fails if a page throws, breaks its policy or goes online. */
export async function visit() {
  const clock = manualClock();
  const playground = await openPlayground({ port: 0, clock, bank: [{ phrase: ANSWER, category: 'Proverb' }] });
  const tabs = [];
  onTestFinished(async () => {
    for (const { page } of tabs) await page.close();
    await playground.close();
    expect(tabs.flatMap((tab) => tab.problems)).toEqual([]);
  });
  return {
    clock,
    playground,
    async as(player, device?) {
      const tab = await openTab(browser, playground.url, player, device);
      tabs.push(tab);
      return tab;
    },
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 10_000 });

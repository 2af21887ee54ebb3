import { setTimeout as sleep } from 'node:timers/promises';

/** The bot's clock runs this much faster than Discord's, so that deadlines come within the run. */
export const SPEED = 10;

/** What the bot's clock read at one real moment. */
export interface Warp {
  real: number;
  bot: number;
}

export function botTime({ real, bot }: Warp): number {
  return bot + (Date.now() - real) * SPEED;
}

/** Whether something comes true within so many real milliseconds. */
export async function soon(test: () => unknown, ms: number): Promise<boolean> {
  const end = Date.now() + ms;
  while (!test()) {
    if (Date.now() >= end) return false;
    await sleep(25);
  }
  return true;
}

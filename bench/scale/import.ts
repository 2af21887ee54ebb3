import { PACK_LIMITS } from '../../src/puzzles/pack/limits.ts';
import { cycle, percentile } from '../rig/hall.ts';
import { AT_ONCE, measure } from '../rig/measure.ts';
import { boardAfter, wordsOn } from '../rig/players.ts';
import { type Figures, MOVES, withBot } from './run.ts';

/** The slowest of other channels' moves, at 200 a second, while the largest pack is imported, replaced and drawn from. */
export function measurePart(): Promise<Figures> {
  const lines = Array.from(
    { length: PACK_LIMITS.puzzles },
    (_, number) => `Puzzle ${number} ${'of the very largest pack '.repeat(3)}ever,Category ${number % 9}`,
  );
  const file = { name: 'big.csv', bytes: `puzzle,category\n${lines.join('\n')}` };
  return withBot({ spare: 1 }, async ({ hall, subject, players }) => {
    const { discord } = hall;
    const manager = discord.as(discord.addUser('Manager', ['ManageGuild']), cycle(hall.channels, AT_ONCE));
    const answered = (text: string) =>
      discord.until(
        () => manager.messages().find((message) => message.embeds[0]?.description?.includes(text)),
        120_000,
      );
    const slowestDuring = async (task: Promise<unknown>): Promise<Record<string, number>> => {
      const slowest: number[] = [];
      let done = false;
      const finished = task.finally(() => (done = true));
      do slowest.push((await measure(hall, subject, players, 100, 200)).p99Ms);
      while (!done);
      await finished;
      return { 'slowest move ms': percentile(slowest, 1) };
    };
    const importing = async (question: string) => {
      manager.run('wheel-admin pack import', { name: 'big', file });
      return answered(question);
    };
    await measure(hall, subject, players, MOVES);
    return {
      'no import': await slowestDuring(new Promise((resolve) => setTimeout(resolve, 3000))),
      [`import of ${(file.bytes.length / 2 ** 20).toFixed(1)} MiB`]: await slowestDuring(importing('50,000 puzzles')),
      replacement: await slowestDuring(
        importing('Replace it').then((question) => {
          manager.click(question, 'Replace');
          return discord.until(() => wordsOn(discord.latest(question) ?? question).includes('Took'), 60_000);
        }),
      ),
      'a game from it': await slowestDuring(
        boardAfter(hall, manager.run('wheel start', { mode: 'classic', pack: 'big' })),
      ),
    };
  });
}

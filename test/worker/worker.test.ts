import { threadId } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { LONGEST_QUEUE, stopWorker, workerFor } from '../../src/worker/index.ts';

const inWorker = workerFor(new URL('./jobs.ts', import.meta.url));
const many = (count, task) => Promise.all(Array.from({ length: count }, (_, at) => inWorker((run) => task(run, at))));

test('a job runs in another thread, and its failure is its caller’s alone', async () => {
  await expect(inWorker((run) => run('fail'))).rejects.toThrow('No good');
  const { value } = await inWorker((run) => run('thread'));
  expect(value.isMainThread).toBe(false);
  expect(value.threadId).not.toBe(threadId);
});

test('tasks take turns, and those past a short queue are refused', async () => {
  let running = 0;
  const results = await many(LONGEST_QUEUE + 1, async (run, at) => {
    expect(++running).toBe(1);
    const sum = await run('add', at, 10);
    running--;
    return sum;
  });
  expect(results.pop()).toEqual({ ok: false, refusal: { code: 'worker-busy' } });
  expect(results.map(({ value }) => value)).toEqual([10, 11, 12, 13, 14, 15, 16, 17]);
});

test('a stop ends the running job and tells each task that waits', async () => {
  const results = await many(3, (run) => {
    setImmediate(stopWorker);
    return run('spin');
  });
  expect(results.map(({ refusal }) => refusal.code)).toEqual(Array(3).fill('worker-stopped'));
  expect(await inWorker((run) => run('add', 1, 2))).toEqual({ ok: true, value: 3 });
});

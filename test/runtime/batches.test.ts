import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inBatches } from '../../src/runtime/batches.ts';

test('a job that comes in behind a crowd is served before it, and the crowd in batches of 50', async () => {
  const served = [];
  const serve = inBatches(async (jobs, key) => {
    served.push([key, jobs.length]);
    return jobs;
  });
  const outcomes = [];
  for (let job = 0; job < 120; job++) {
    outcomes.push(serve(job, 'party'));
    if (job === 100) outcomes.push(serve('guess', 'next door'));
    if (job % 5 === 0) await setImmediate();
  }
  expect((await Promise.all(outcomes)).filter(Number.isInteger)).toEqual([...Array(120).keys()]);
  expect(served).toEqual([
    ['next door', 1],
    ['party', 50],
    ['party', 50],
    ['party', 20],
  ]);
});

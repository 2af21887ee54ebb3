import { setImmediate } from 'node:timers/promises';
import { Queues } from './queues.ts';

/** Answering this many takes a few tens of milliseconds, and everything else waits meanwhile. */
const LARGEST_BATCH = 50;
/** About as long as discord.js takes to read a thousand interactions. */
const LONGEST_GATHERING_MS = 400;

/** All batches wait for the same turn of the event loop. They then go on side by side, and can share a commit. */
let nextTurn: Promise<unknown> | null = null;

/**
 * Gives a function that takes one job. The jobs that arrive together under one key are run as one task in that key's
 * queue, and `run` gives an outcome for each, in order. While more keep arriving, it waits a little for them.
 */
export function inBatches<Job, Outcome>(
  run: (jobs: Job[], key: string) => Promise<Outcome[]>,
  queues = new Queues(),
): (job: Job, key?: string) => Promise<Outcome> {
  const gathering = new Map<string, { jobs: Job[]; outcomes: Promise<Outcome[]> }>();

  async function gatherAndRun(jobs: Job[], key: string, patientUntil: number): Promise<Outcome[]> {
    // SQLite answers without ever letting the event loop turn. This lets other channels, and more jobs, come in.
    // The gateway is one line, so a crowd is let in whole before it is served, or others would wait behind it.
    let newest: Job | undefined;
    do {
      newest = gathering.get(key)?.jobs.at(-1);
      nextTurn ??= setImmediate().then(() => (nextTurn = null));
      await nextTurn;
    } while (gathering.get(key)?.jobs.at(-1) !== newest && performance.now() < patientUntil);
    if (gathering.get(key)?.jobs === jobs) gathering.delete(key);
    return run(jobs, key);
  }

  return async (job, key = '') => {
    let batch = gathering.get(key);
    if (!batch || batch.jobs.length === LARGEST_BATCH) {
      const [jobs, patientUntil]: [Job[], number] = [[], performance.now() + LONGEST_GATHERING_MS];
      batch = { jobs, outcomes: queues.run(key, () => gatherAndRun(jobs, key, patientUntil)) };
      gathering.set(key, batch);
    }
    const index = batch.jobs.push(job) - 1;
    // The job is in the list, so its outcome is there.
    return (await batch.outcomes)[index] as Outcome;
  };
}

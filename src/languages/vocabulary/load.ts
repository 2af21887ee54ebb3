import { setTimeout as pause } from 'node:timers/promises';
import { workerFor } from '../../worker/index.ts';
import type { Vocabulary } from './model.ts';

const BUSY_WAIT_MS = 500;

const inWorker = workerFor<typeof import('./build.ts')>(new URL('./build.ts', import.meta.url));

let loading: Promise<Vocabulary> | undefined;

/** Builds the vocabulary on first use. A failed load is tried again. */
export function loadVocabulary(): Promise<Vocabulary> {
  loading ??= build().catch((cause: unknown) => {
    loading = undefined;
    throw new Error("The computer players' vocabulary could not be read", { cause });
  });
  return loading;
}

async function build(): Promise<Vocabulary> {
  for (;;) {
    const built = await inWorker((run) => run('buildVocabulary'));
    if (built.ok) return built.value;
    if (built.refusal.code === 'worker-stopped') throw new Error('The bot is stopping');
    // A computer cannot be told to try again shortly.
    await pause(BUSY_WAIT_MS);
  }
}

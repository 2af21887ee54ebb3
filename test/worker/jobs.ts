import { isMainThread, threadId } from 'node:worker_threads';

export const thread = () => ({ isMainThread, threadId });
export const add = (a: number, b: number) => a + b;

export function fail() {
  throw new Error('No good');
}

export function spin() {
  for (;;);
}

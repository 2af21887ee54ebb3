import { Recent } from './recent.ts';

export type Cache<Value> = (key: string, make: () => Value) => Value;

/** Keeps at least the `size` values that were last asked for. */
export function cacheOf<Value>(size: number): Cache<Value> {
  const values = new Recent<Value>(size);
  return (key, make) => values.recall(key, make);
}

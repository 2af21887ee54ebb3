export type Cache<Value> = (key: string, make: () => Value) => Value;

/** Keeps up to `limit` values, and forgets the oldest to make room. */
export function cacheOf<Value>(limit: number): Cache<Value> {
  const values = new Map<string, Value>();
  return (key, make) => {
    const known = values.get(key);
    if (known !== undefined) return known;
    const value = make();
    values.set(key, value);
    const [oldest = key] = values.keys();
    if (values.size > limit) values.delete(oldest);
    return value;
  };
}

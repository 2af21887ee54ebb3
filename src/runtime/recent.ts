const SIZE = 10_000;

/** Remembers at least the last 10,000 keys, and at most twice as many. */
export class Recent<Value> {
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();

  get(key: string): Value | undefined {
    return this.#young.get(key) ?? this.#old.get(key);
  }

  set(key: string, value: Value): void {
    if (this.#young.size >= SIZE) [this.#old, this.#young] = [this.#young, new Map()];
    this.#young.set(key, value);
  }
}

import type { Happening } from './model.ts';

export type Truthy<T> = Exclude<T, false | 0 | '' | null | undefined>;

/** Those who follow changes, or wait for something to become true. */
export class Watchers {
  readonly #listeners = new Set<(change: Happening) => void>();
  readonly #checks = new Set<() => void>();

  onChange(listener: (change: Happening) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Listeners hear of it once the step that made it is complete. */
  announce(change: Happening): void {
    queueMicrotask(() => {
      for (const listener of this.#listeners) listener(change);
      this.recheck();
    });
  }

  recheck(): void {
    for (const check of this.#checks) check();
  }

  until<T>(predicate: () => T, timeoutMs: number): Promise<Truthy<T>> {
    const overdue = new Error(`Still not true after ${timeoutMs} ms: ${predicate}`);
    return new Promise((resolve, reject) => {
      const finish = (settle: () => void): void => {
        clearTimeout(timer);
        this.#checks.delete(check);
        settle();
      };
      const check = (): void => {
        try {
          const value = predicate();
          // The compiler does not narrow a type parameter by truthiness.
          if (value) finish(() => resolve(value as Truthy<T>));
        } catch (error) {
          finish(() => reject(error));
        }
      };
      const timer = setTimeout(() => finish(() => reject(overdue)), timeoutMs);
      this.#checks.add(check);
      check();
    });
  }
}

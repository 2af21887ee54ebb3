/** Everything under way, so that a shutdown can wait for it and no failure goes unreported. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** Settles with the task, and never rejects. */
  track(task: Promise<unknown>): Promise<void> {
    const tracked = task.catch(this.#onError).then(() => void this.#running.delete(tracked));
    this.#running.add(tracked);
    return tracked;
  }

  /** For a failure that the caller has dealt with. */
  report(error: unknown): void {
    this.#onError(error);
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}

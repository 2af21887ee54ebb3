import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 8;

/** Cuts long work into slices, so that games go on meanwhile: `if (pace.due) await pace.rest()`. */
export class Pace {
  #since = performance.now();

  get due(): boolean {
    return performance.now() - this.#since > SLICE_MS;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.#since = performance.now();
  }
}

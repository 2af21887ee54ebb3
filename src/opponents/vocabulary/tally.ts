import { eachStep } from './slices.ts';
import type { WordId } from './words.ts';

const BITS = 20;
const SIZE = 2 ** BITS;
const MOST_PAIRS = 0.9 * SIZE;
const GOLDEN_RATIO = 0x9e3779b1;

/** A number for each pair of words. A Map of this many pairs would take several times the memory. */
export class Tally {
  readonly #keys = new Uint32Array(SIZE);
  readonly #amounts = new Float32Array(SIZE);
  size = 0;

  add(first: WordId, second: WordId, amount: number): void {
    const key = ((first << 16) | second) >>> 0;
    let place = Math.imul(key, GOLDEN_RATIO) >>> (32 - BITS);
    while (this.#keys[place] !== 0 && this.#keys[place] !== key) place = (place + 1) % SIZE;
    if (this.#keys[place] === 0 && ++this.size > MOST_PAIRS) throw new RangeError('There are too many word pairs');
    this.#keys[place] = key;
    this.#amounts[place] = (this.#amounts[place] ?? 0) + amount;
  }

  each(visit: (first: WordId, second: WordId, amount: number, place: number) => void): Promise<void> {
    return eachStep(SIZE, (place) => {
      const key = this.#keys[place];
      if (key) visit(key >>> 16, key & 0xffff, this.#amounts[place] ?? 0, place);
    });
  }

  revise(revised: (first: WordId, second: WordId, amount: number) => number): Promise<void> {
    return this.each((first, second, amount, place) => {
      this.#amounts[place] = revised(first, second, amount);
    });
  }
}

export function addTo(sums: Float32Array | Float64Array | Uint32Array, place: number, amount: number): void {
  sums[place] = (sums[place] ?? 0) + amount;
}

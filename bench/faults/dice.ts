import { drawLot, type Random, roll, seedRandom } from '../../src/engine/random.ts';

export class Dice {
  readonly #random: Random;

  constructor(...seed: number[]) {
    this.#random = seedRandom(seed);
  }

  between(least: number, most: number): number {
    return least + roll(this.#random, most - least + 1);
  }

  chance(share: number): boolean {
    return roll(this.#random, 10_000) < share * 10_000;
  }

  pick<Item>(items: readonly Item[]): Item {
    return drawLot(this.#random, items);
  }
}

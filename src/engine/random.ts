/** The four 32-bit words of a small fast counting generator. They are saved with the game, and never shown. */
export type Random = [number, number, number, number];

const RANGE = 2 ** 32;
const WARM_UP = 12;

export function seedRandom([a = 0, b = 0, c = 0, d = 1]: readonly number[]): Random {
  const random: Random = [a | 0, b | 0, c | 0, d | 0];
  for (let round = 0; round < WARM_UP; round++) step(random);
  return random;
}

function step(random: Random): number {
  const [a, b, c, counter] = random;
  const output = (a + b + counter) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + output) | 0;
  random[3] = (counter + 1) | 0;
  return output >>> 0;
}

/** A whole number from 0 up to, but not including, `count`. */
export function roll(random: Random, count: number): number {
  return Math.floor((step(random) / RANGE) * count);
}

export function drawLot<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[roll(random, items.length)];
  if (item === undefined) throw new RangeError('There is nothing to draw from');
  return item;
}

import { getRandomValues } from 'node:crypto';

/** 128 bits that no player can guess. */
export function newSeed(): number[] {
  return [...getRandomValues(new Uint32Array(4))];
}

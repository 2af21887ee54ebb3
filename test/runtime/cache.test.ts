import { expect, test } from 'vitest';
import { cacheOf } from '../../src/runtime/cache.ts';

test('a value in use is made once, and one left unused is let go', () => {
  const cache = cacheOf(2);
  const made = [];
  for (const key of 'abacadaeafab')
    expect(cache(key, () => made.push(key) && key.toUpperCase())).toBe(key.toUpperCase());
  expect(made.join('')).toBe('abcdefb');
});

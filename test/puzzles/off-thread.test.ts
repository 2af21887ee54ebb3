import { expect, test, vi } from 'vitest';
import { openScene } from '../support/scene.ts';

// A mock holds in this thread only, so these fail whoever loads them here and nobody in the worker.
vi.mock('../../src/puzzles/pack/read.ts', () => expect.fail('The main thread loaded the reader of packs'));
vi.mock('../../src/puzzles/pack/write.ts', () => expect.fail('The main thread loaded the writer of packs'));

test('packs are read and exported off the thread that serves the games', async () => {
  const { mod } = await openScene();
  expect((await mod.imports('zoo', 'Barn owl')).text).toContain('Took 1 puzzle');
  const { message } = await mod.types('wheel-admin pack export', { name: 'zoo' });
  expect(message.attachments[0].bytes.toString()).toContain('Barn owl');
});

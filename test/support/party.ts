import { CLOCKS } from '../../src/engine/rules.ts';
import { openScene } from './scene.ts';

/** A party that Ann began, at its first puzzle. */
export async function openParty(options = {}) {
  const scene = await openScene(options);
  await scene.ann.types('wheel start', { mode: 'party' });
  await scene.wait(CLOCKS.getReady);
  return scene;
}

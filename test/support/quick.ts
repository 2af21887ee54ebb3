import { CLOCKS } from '../../src/engine/rules.ts';
import { PHRASE } from './scene.ts';

/** Plays a quick round in which the first player banks $1,000. */
export async function winQuickRound(scene, winner, ...others) {
  await winner.types('wheel start', { mode: 'quick' });
  for (const other of others) await other.clicks('Join');
  await winner.clicks('Start');
  await scene.wait(CLOCKS.pause);
  for (const other of others) {
    if (scene.text(winner.app.channel).includes(`👉 ${other.user.name}’s`)) await other.solves('no idea');
  }
  await winner.solves(PHRASE);
  await scene.wait(CLOCKS.pause);
}

import { expect, test } from 'vitest';
import { parsePuzzle } from '../../src/engine/puzzle.ts';
import { LANGUAGES } from '../../src/languages/folders.ts';
import { checkReload } from './invariants.ts';
import { simulateParty } from './party.ts';
import { checkPartyMessages, checkPartySecrets, PartyLedger } from './party-checks.ts';

/** Gives all that came of it: its ending, and the codes of its refusals. `every` thins out the checks of answers. */
async function playChecked(seed, options, every = 1) {
  const ledger = new PartyLedger();
  const refusals = new Set();
  let steps = 0;
  const watch = (step) => {
    ledger.check(step);
    if (!step.result.ok) refusals.add(step.result.refusal.code);
    if (step.action.type === 'move' && steps++ % every > 0) return;
    checkPartySecrets(step);
    checkReload(step);
    checkPartyMessages(step, seed % 25 === 0 && step.action.type !== 'move');
  };
  const game = simulateParty(seed, watch, options);
  await ledger.close(game);
  return { game, met: [game.stage.ending, ...refusals] };
}

test.each([
  ['parties', false, ['stopped', 'party-waits']],
  ['nights', true, ['party-host', 'not-the-host']],
])(
  'unruly %s, in every language, add up, keep their secrets, fit Discord and survive reloads',
  async (_, night, rare) => {
    const met = new Set();
    for (let seed = 1; seed <= 30; seed++) {
      const language = LANGUAGES[seed % LANGUAGES.length].code;
      for (const each of (await playChecked(seed, { night, language })).met) met.add(each);
    }
    const usual = ['finished', 'abandoned', 'too-late', 'tried-already', 'party-solved', 'party-no-tries'];
    expect([...met]).toEqual(expect.arrayContaining([...usual, ...rare]));
  },
);

test.each([
  ['party', false],
  ['night', true],
])('a %s holds 1,000 players with 32-character markdown names, and no more', async (_, night) => {
  const nameOf = (n) =>
    `=${'_*~|'.repeat(7)}${[...String(n % 1000).padStart(3, '0')].map((digit) => '[]`>#@<:./'[digit]).join('')}`;
  const puzzle = { ...parsePuzzle('*_`~|'.repeat(19).concat('abcde'), '_'.repeat(40)).value, hint: '_'.repeat(200) };
  const options = { night, crowd: 1010, nameOf, puzzles: [puzzle], rounds: 1, keenness: 1, skill: 0.95, mischief: 0 };
  const { game, met } = await playChecked(50, options, 500);
  expect(game.players.filter((player) => player.moved)).toHaveLength(1000);
  expect(met).toEqual(expect.arrayContaining(['finished', 'crowded']));
});

import { expect, test } from 'vitest';
import { copyOfProject } from '../support/copy.ts';
import { openScene, PHRASE } from '../support/scene.ts';

const ENTRY = `sprint: {
  acts: ['tossup', 'bonus'], rounds: { of: 'tossup', usual: 2, most: 3 },
  players: 'seated', winners: 'finalist', forMoney: true, offered: true,
},`;
const WORDING = `
mode-sprint = Sprint
choice-mode-sprint = sprint
help-sprint = Buzz twice, and the leader plays the bonus round.
about-sprint = { $rounds } toss-ups, then straight to the bonus round.
`;

test('a new mode takes one entry in the table, and its wording', async () => {
  const project = copyOfProject();
  project.edit('src/engine/modes.ts', (source) => source.replace('const TABLE = {', `$&${ENTRY}`));
  project.edit('data/en/wording/board.ftl', (wording) => wording + WORDING);
  const { ann, bob, cy, text, wait } = await openScene({ startWith: project.bot });

  await ann.types('wheel start', { mode: 'sprint' });
  expect(text()).toMatch(/Sprint[\s\S]*2 toss-ups, then straight/);
  await bob.clicks('Join');
  await ann.clicks('Start');
  for (const round of [1, 2]) {
    await wait(7000);
    expect(text()).toContain(`Toss-up ${round} of 2`);
    expect((await cy.clicks('Buzz')).private).toBe(true);
    await bob.types('wheel solve', { answer: PHRASE });
  }
  await wait(7000);
  await bob.calls('BHV');
  await wait(1000);
  await bob.calls('A');
  await wait(7000);
  expect(text()).toContain('Bob wins');
  expect((await bob.types('wheel stats')).text).toContain('1 game, 1 won');
});

import { describe, expect, test } from 'vitest';
import { controlsOf } from '../../src/standin/index.ts';
import { labelsOn } from '../support/reading.ts';
import { openScene, PHRASE } from '../support/scene.ts';
import { onTurn, PANGRAM, phaseOf, showUntil } from '../support/show.ts';

async function showAt(phase, options) {
  const scene = await openScene({ phrases: [PANGRAM] });
  const players = [scene.ann, scene.bob, scene.cy];
  await showUntil(scene, players, phase, options);
  return Object.assign(scene, { players });
}

describe('a control keeps its meaning under a finger', () => {
  test('a used vowel stays in place, disabled, and a second tap on it is not heard', async () => {
    const { ann, bob, board, labels, wait, text } = await openScene();
    await ann.hosts('BANANA SPLIT');
    const [before, places] = [board(), labels()];
    await bob.clicks('A');
    await wait(200);
    expect((await bob.clicks('A', before)).private).toBe(false);
    expect(labels()).toEqual(places);
    expect(controlsOf(board()).flatMap(({ label, disabled }) => (disabled ? [label] : []))).toEqual(['A']);
    expect((await bob.clicks('I')).text).toMatch(/Used: A I\n[\s\S]*7 points/);
    expect(text()).not.toContain('Used: A E');
  });

  test('a double tap on Keep does not spin, though Spin is drawn in its place', async () => {
    const scene = await showAt('mystery');
    const player = onTurn(scene, scene.players);
    await player.clicks(scene.labels()[0]);
    const kept = scene.text();
    await scene.wait(200);
    await player.clicks('Spin');
    expect(scene.text()).toBe(kept);
    await scene.wait(600);
    await player.clicks('Spin');
    expect(scene.text()).not.toBe(kept);
  });

  test('a double tap on the winning letter does not play again', async () => {
    const { ann, text } = await openScene({ phrases: ['A'] });
    await ann.types('wheel start', { mode: 'classic' });
    await ann.clicks('A');
    await ann.clicks('Play again');
    expect(text()).toContain('Ann wins');
  });
});

test('each reader of a lobby is told their own next step', async () => {
  const { ann, bob, cy, text } = await openScene();
  await ann.types('wheel start');
  expect(text()).toMatch(/Ann, you’re in! Press Start[\s\S]*Others: press Join/);
  await bob.clicks('Join');
  expect((await ann.clicks('Join')).text).toContain('Press Start');
  expect((await ann.types('wheel spin')).text).toContain('Press Start');
  expect((await bob.clicks('Start')).text).toBe(
    'Only Ann or a moderator can do that. You are in, and the game starts soon.',
  );
  expect((await cy.clicks('Start')).text).toContain('Press Join');
});

describe('nothing waits on someone who cannot or will not move', () => {
  test('Next ends a pause at once for a lone person, and for friends once all have pressed it', async () => {
    for (const crowd of [1, 2]) {
      const scene = await openScene();
      const players = [scene.ann, scene.bob].slice(0, crowd);
      await showUntil(scene, players, 'tossup');
      await scene.ann.types('wheel solve', { answer: PHRASE });
      for (const player of players) {
        await scene.wait(1000);
        expect(scene.labels()).toEqual([player === scene.ann ? 'Next' : 'Next (1/2)']);
        await player.clicks(scene.labels()[0]);
      }
      await scene.wait(0);
      expect(phaseOf(scene)).toBe('turn');
    }
  });

  test('a toss-up hurries once everyone has buzzed, and two that nobody answers end the game', async () => {
    const scene = await openScene();
    await scene.ann.types('wheel start', { mode: 'tossup' });
    await scene.wait(3000);
    await scene.ann.types('wheel solve', { answer: 'no idea' });
    await scene.wait(13_000);
    expect(phaseOf(scene)).toBe('pause');
    await scene.wait(2 * (7000 + 50_000));
    expect(scene.text()).toContain('Nobody is playing');
  });

  test('a challenge hurries once all are out of tries', async () => {
    const { ann, wait, text } = await openScene();
    await ann.types('clue');
    for (const answer of ['one', 'two', 'three']) await ann.solves(answer);
    expect(text()).toContain('the tiles hurry');
    await wait(18_000);
    expect(text()).toContain('No winner');
  });
});

describe('whoever leaves forfeits, in the scores, the standings and the leaderboard alike', () => {
  test.each([
    ['before the bonus round', 'pause'],
    ['during it', 'picking'],
  ])('the leader, %s', async (_, phase) => {
    const scene = await openScene({ phrases: [PANGRAM] });
    const { ann, bob, cy, wait, text } = scene;
    await showUntil(scene, [ann, bob, cy], 'tossup', { rounds: 1 });
    await bob.types('wheel solve', { answer: PANGRAM });
    await wait(7000);
    await bob.solves('no idea');
    await cy.clicks('Spin');
    await cy.calls('R');
    await cy.solves(PANGRAM);
    if (phase === 'picking') await wait(7000);
    expect(phaseOf(scene)).toBe(phase);
    await cy.types('wheel leave');
    await wait(3 * 60_000);
    expect(text()).toContain('Bob wins');
    expect(scene.board().attachments[0].alt).not.toContain('Cy');
    expect((await ann.types('wheel leaderboard')).text).toMatch(/Winnings\n🥇 Bob \$1,000\n🔥/);
  });

  test.each([
    ['leaves', (scene) => scene.ann.types('wheel leave'), /Ann \$1,000/],
    [
      'sees the loser erased',
      async ({ bob }) => bob.clicks('Erase my data', (await bob.types('wheel forget')).message),
      /Ann \$1,000/,
    ],
  ])('but not a winner who %s in the last pause', async (_, deed, listed) => {
    const scene = await openScene();
    await showUntil(scene, [scene.ann, scene.bob], 'turn', { mode: 'quick' });
    if (onTurn(scene, [scene.bob])) await scene.bob.solves('no idea');
    await scene.ann.solves(PHRASE);
    await deed(scene);
    await scene.wait(7000);
    expect(scene.text()).toContain('Ann wins');
    expect((await scene.cy.types('wheel leaderboard')).text).toMatch(listed);
  });
});

test('after one timeout, the ping says that a second loses the seat', async () => {
  const { wait, board } = await showAt('turn');
  await wait(15_000);
  expect(board().content).not.toContain('lose your seat');
  await wait(3 * 45_000);
  expect(board().content).toContain('lose your seat');
});

describe('the words say what happened', () => {
  test('when the wait after a miss is read later', async () => {
    const { ann, bob } = await openScene();
    await ann.types('wheel start', { mode: 'classic' });
    await ann.calls('T');
    await bob.calls('Z');
    expect((await bob.calls('R')).text).toContain('Wait 3 seconds');
  });

  test('when computers must stand up', async () => {
    const { ann, bob, text } = await openScene();
    await ann.types('wheel start');
    for (let added = 0; added < 5; added++) await ann.submits((await ann.clicks('Add computer')).modal, {});
    await bob.clicks('Join');
    expect(text()).toContain('Computers will give up their seats');
    await ann.clicks('Start');
    expect(text()).toContain('The computers make room');
    expect(text()).not.toContain('by lot');
  });

  test('when a lobby expires', async () => {
    const { ann, wait, text } = await openScene();
    await ann.types('wheel start');
    await wait(180_000);
    expect(text()).toBe('The full show\n### Nobody started the game, so the lobby closed');
  });

  test('without repeating abuse', async () => {
    const { ann, text } = await openScene();
    await ann.types('wheel start', { mode: 'classic' });
    await ann.solves('you asshole');
    expect(text()).toContain('Ann tries an answer.');
  });
});

describe('typing is not thrown away', () => {
  const typedIn = (modal) => modal.components.map(({ component }) => component.value);

  test('when a hosted phrase is too long', async () => {
    const { ann, tiles } = await openScene();
    const phrase = '*so* \\long-'.repeat(10).slice(6);
    const { message, text } = await ann.hosts(phrase, '-');
    expect(text).toContain('too long');
    const { modal } = await ann.clicks('Edit', message);
    expect(typedIn(modal)).toEqual([phrase, '-']);
    await ann.submits(modal, { phrase: 'so long' });
    expect(tiles()).toBe('__ ____');
  });

  test('when a game began while the form was open', async () => {
    const { ann, bob } = await openScene();
    const { modal } = await ann.types('wheel host');
    await bob.types('wheel start');
    const { message } = await ann.submits(modal, { phrase: 'barn owl' });
    expect(typedIn((await ann.clicks('Edit', message)).modal)).toEqual(['barn owl', undefined]);
  });
});

test('a clue that cannot be a challenge says why', async () => {
  const { ann } = await openScene();
  const reason = async (phrase) => (await ann.types('clue', { phrase })).text.split('challenge\n')[1];
  expect(await reason('b'.repeat(101))).toContain('100 characters');
  expect(await reason('þorn')).toContain('þ');
  expect(await reason('eau')).toContain('no consonants');
});

test('Challenge the channel acts once, with no error, and its button goes', async () => {
  const { ann, discord, channel, settle } = await openScene();
  const { message } = await ann.types('clue', { phrase: 'hello world' });
  await Promise.all([1, 2].map(() => ann.app.click(message, 'Challenge the channel').ack));
  await settle();
  expect(discord.messages(channel).map((each) => Boolean(each.privateTo))).toEqual([true, false]);
  expect(labelsOn(discord.latest(message))).toEqual([]);
  expect(discord.latest(message).embeds[0].description).toContain('Your challenge is up');
});

test('help is a menu of modes, and opens on the one in play', async () => {
  const { ann, discord, settle } = await openScene();
  await ann.types('wheel start', { mode: 'classic' });
  const { message, text } = await ann.types('wheel help');
  expect(text).toMatch(/^Classic\n[\s\S]*share 7 points/);
  await ann.app.choose(message, 'help', 'Clue challenge').ack;
  await settle();
  expect(discord.latest(message).embeds[0].description).toContain('every 20 seconds');
});

test('the board can be had in words, privately, and the Solve form has them too', async () => {
  const scene = await showAt('turn');
  const words = scene.board().attachments[0].alt;
  const spoken = await scene.bob.types('wheel board', { spoken: true });
  expect(spoken.private).toBe(true);
  expect(spoken.text).toContain(words);
  expect(spoken.text).toMatch(/Ann’s turn[\s\S]*Ann \$0 this round, \$1,000 banked/);
  expect(spoken.text).not.toMatch(/\p{Extended_Pictographic}/u);
  expect((await scene.ann.clicks('Solve')).modal.components[0].content.replaceAll('\\', '')).toContain(words);
});

test('every option that takes text has a limit', async () => {
  const { discord } = await openScene();
  const unlimited = ({ name, type, choices, max_length, options = [] }) =>
    type === 3 && !choices && !(max_length <= 2000) ? [name] : options.flatMap(unlimited);
  expect(discord.commands().flatMap(unlimited)).toEqual([]);
});

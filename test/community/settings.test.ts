import { describe, expect, test } from 'vitest';
import { winQuickRound } from '../support/quick.ts';
import { deadlineOn } from '../support/reading.ts';
import { openScene } from '../support/scene.ts';

describe('a server’s settings', () => {
  test('set the turn length, and last over a restart', async () => {
    const { ann, mod, restart, wait, board, clock } = await openScene();
    await mod.types('wheel-admin settings', { 'turn-seconds': 90 });
    await restart();
    await ann.types('wheel start', { mode: 'quick' });
    await ann.clicks('Start');
    await wait(3000);
    expect(deadlineOn(board())).toBe(clock.now() + 90_000);
  });

  test('turn pictures off, even in mid-game', async () => {
    const { ann, mod, board, text } = await openScene();
    await ann.types('wheel start', { mode: 'classic' });
    await mod.types('wheel-admin settings', { pictures: false });
    await ann.calls('T');
    expect(board().attachments).toEqual([]);
    expect(text()).toContain('_ _ T T _ _');
    expect((await ann.types('wheel daily')).message.attachments).toEqual([]);
  });

  test('limit every way of starting to a role, until @everyone is chosen', async () => {
    const { ann, bob, mod, discord, server } = await openScene();
    const role = discord.addRole(server, 'Hosts');
    discord.setMember(server, ann.user, { roles: [role] });
    await mod.types('wheel-admin settings', { 'starter-role': role });
    await ann.types('wheel start');
    await ann.types('wheel stop');
    for (const refused of [
      await bob.types('wheel start'),
      await bob.types('wheel host'),
      await bob.types('clue'),
      await bob.clicks('Play again'),
    ]) {
      expect(refused.text).toContain(`takes the <@&${role.id}> role`);
    }
    await mod.types('wheel-admin settings', {
      'starter-role': { id: server.id, name: '@everyone', serverId: server.id },
    });
    expect((await bob.types('wheel start')).private).toBe(false);
  });

  test('turn members’ own phrases off, even those already typed', async () => {
    const { ann, mod } = await openScene();
    const { modal } = await ann.types('wheel host');
    const draft = await ann.types('clue', { phrase: 'hello' });
    await mod.types('wheel-admin settings', { 'own-phrases': false });
    for (const refused of [
      await ann.types('wheel host'),
      await ann.submits(modal, { phrase: 'hello' }),
      await ann.clicks('Challenge the channel', draft.message),
    ]) {
      expect(refused.text).toContain('own phrases off');
    }
    expect((await ann.types('clue', { phrase: 'hello' })).message.components).toEqual([]);
  });

  test('all stay as they were if one is wrong', async () => {
    const { mod } = await openScene();
    expect((await mod.types('wheel-admin settings', { pictures: false, 'time-zone': 'Mars/Base' })).text).toContain(
      'not a time zone',
    );
    expect((await mod.types('wheel-admin settings')).text).toContain('Pictures: on');
    expect(await mod.suggestions('wheel-admin settings', 'time-zone', { 'time-zone': 'new y' })).toEqual([
      'America/New_York',
    ]);
  });

  test('need Manage Server even where the command is opened to all, and at every click', async () => {
    const { ann, mod, discord, server } = await openScene();
    await mod.imports('zoo', 'Barn owl');
    const question = await mod.types('wheel-admin pack remove', { name: 'zoo' });
    discord.openCommand(server, 'wheel-admin');
    discord.setMember(server, mod.user, { permissions: [] });
    for (const refused of [
      await ann.types('wheel-admin settings', { pictures: false }),
      await ann.types('wheel-admin pack export', { name: 'zoo' }),
      await mod.clicks('Remove', question.message),
    ]) {
      expect(refused.text).toContain('Manage Server');
    }
  });
});

test('one server never sees or changes another’s packs, statistics or settings', async () => {
  const scene = await openScene();
  const { ann, bob, mod, discord } = scene;
  await winQuickRound(scene, ann, bob);
  await mod.imports('zoo', 'Barn owl');
  await mod.types('wheel-admin settings', { 'time-zone': 'Europe/Paris' });

  const elsewhere = discord.addChannel(discord.addServer());
  const [annAway, modAway] = [ann.in(elsewhere), mod.in(elsewhere)];
  expect((await annAway.types('wheel stats')).text).toContain('Games\nNone yet');
  expect((await annAway.types('wheel leaderboard', { period: 'all' })).text).not.toContain('Ann');
  expect(await annAway.suggestions('wheel start', 'pack', { pack: '' })).toEqual(['bank']);
  for (const [command, option] of [
    ['wheel start', 'pack'],
    ['wheel-admin pack export', 'name'],
    ['wheel-admin pack remove', 'name'],
    ['wheel-admin settings', 'default-pack'],
  ]) {
    expect((await modAway.types(command, { [option]: 'zoo' })).text).toContain('no pack called “zoo”');
  }
  expect((await modAway.types('wheel-admin settings', { pictures: false })).text).toContain('Time zone: UTC');
  await modAway.imports('zoo', 'Red panda\nSea otter');
  await modAway.clicks('Remove', (await modAway.types('wheel-admin pack remove', { name: 'zoo' })).message);

  expect((await mod.types('wheel-admin pack list')).text).toContain('zoo: 1 puzzle');
  expect((await mod.types('wheel-admin settings')).text).toContain('Pictures: on');
});

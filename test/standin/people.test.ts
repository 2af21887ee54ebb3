import { once } from 'node:events';
import { Hangman } from 'discord-gamecord';
import { expect, test } from 'vitest';
import { button, form, input, label, row, scene, select } from './scene.ts';

test('options reach the bot typed and resolved', async () => {
  const { discord, server, ann, bob, receive } = await scene();
  const team = discord.addRole(server, 'Red');
  discord.setMember(server, ann.user, { roles: [team], permissions: ['ManageMessages'] });
  const values = { mode: 'classic', rounds: 2, pictures: false, rival: bob.user, team };
  const { options, member, memberPermissions } = await receive(ann.run('game start', values));
  expect([options.getSubcommand(), options.getInteger('rounds'), options.getBoolean('pictures')]).toEqual([
    'start',
    2,
    false,
  ]);
  expect([options.getUser('rival').displayName, options.getRole('team').name]).toEqual(['Bob', 'Red']);
  expect([member.displayName, member.roles.cache.has(team.id)]).toEqual(['Ann', true]);
  expect([memberPermissions.has('ManageMessages'), memberPermissions.has('ManageGuild')]).toEqual([true, false]);
});

test("a person's upload can be downloaded", async () => {
  const { ann, receive } = await scene();
  const { options } = await receive(ann.run('game pack import', { file: { name: 'my pack.csv', bytes: 'a,b' } }));
  const { name, size, url } = options.getAttachment('file');
  expect([options.getSubcommandGroup(), name, size]).toEqual(['pack', 'my_pack.csv', 3]);
  expect(await (await fetch(url)).text()).toBe('a,b');
});

test('autocomplete needs no required options', async () => {
  const { ann, receive } = await scene();
  const typing = ann.autocomplete('game start', 'pack', { pack: 'fi' });
  const interaction = await receive(typing);
  await interaction.respond([{ name: 'Films', value: `${interaction.options.getFocused()}lms` }]);
  expect((await typing.ack).choices).toEqual([{ name: 'Films', value: 'films' }]);
});

test.each([
  ['nope', {}, 'no command /nope'],
  ['admin', {}, 'no command /admin'],
  ['game', {}, 'needs a subcommand'],
  ['game stop', {}, 'no subcommand stop'],
  ['game start', {}, 'mode is required'],
  ['game start', { mode: 'odd' }, 'one of classic'],
  ['game start', { mode: 'classic', pack: 'sixsix' }, 'at most 5'],
  ['game start', { mode: 'classic', rounds: 0 }, 'at least 1'],
  ['game start', { mode: 'classic', rounds: 1.5 }, 'integer'],
  ['game start', { mode: 'classic', rival: '1' }, 'names nobody'],
  ['game start', { mode: 'classic', odd: 1 }, 'no option odd'],
])('nobody can send /%s %j', async (command, options, reason) => {
  const { ann } = await scene();
  expect(() => ann.run(command, options)).toThrow(reason);
});

test('an admin command is for managers, until it is opened, and not for DMs', async () => {
  const { discord, server, ann, bob } = await scene();
  const offered = (person) => person.commands().some(({ name }) => name === 'admin');
  expect([ann, bob, discord.as(bob.user, discord.dm(bob.user))].map(offered)).toEqual([false, true, false]);
  discord.openCommand(server, 'admin');
  expect(offered(ann)).toBe(true);
});

test('only the controls on the screen can be used, though the screen may lag', async () => {
  const { discord, ann, board, receive } = await scene();
  const old = await board(row(button('go'), button('off', { disabled: true })), row(select(['a', 'b'])));
  expect(() => ann.click(old, 'stop')).toThrow('no control "stop"');
  expect(() => ann.click(old, 'off')).toThrow('disabled');
  expect(() => ann.choose(old, 'pick', 'c')).toThrow('does not offer');
  expect(() => ann.choose(old, 'pick', ['a', 'b'])).toThrow('at most 1');
  const choice = await receive(ann.choose(old, 'pick', 'b'));
  await choice.update({ content: choice.values[0], components: [] });
  expect(await receive(ann.click(old, 'go'))).toMatchObject({ customId: 'go', message: { content: 'b' } });
  discord.deleteMessage(old);
  expect(() => ann.click(old, 'go')).toThrow('cannot see');
});

test('a modal takes only what its fields allow, from the person it was shown to', async () => {
  const { ann, bob, callback } = await scene();
  const run = ann.run('ping');
  await callback(run, 9, form(label(input('a', { max_length: 3 }))));
  const { modal } = await run.ack;
  expect(() => ann.submit(modal)).toThrow('required');
  expect(() => ann.submit(modal, { a: 'long' })).toThrow('at most 3');
  expect(() => ann.submit(modal, { b: 'x' })).toThrow('no field');
  expect(() => bob.submit(modal, { a: 'x' })).toThrow('not shown to Bob');
});

test.each([
  [[], {}, 50001],
  [['ViewChannel'], {}, 50013],
  [['ViewChannel', 'SendMessages'], { embeds: [{ title: 'x' }] }, 50013],
])('with only %j the bot cannot post %j, but can still reply', async (permissions, body, code) => {
  const { discord, channel, ann, post, receive } = await scene();
  discord.setBotPermissions(channel, permissions);
  await expect(post({ content: 'x', ...body })).rejects.toMatchObject({ status: 403, code });
  const interaction = await receive(ann.run('ping'));
  expect(interaction.appPermissions.toArray()).toEqual(permissions);
  await interaction.reply({ content: 'x', ...body });
  expect(discord.violations).toEqual([]);
});

test('an archived thread refuses edits and commands until a post reopens it, and a locked one stays shut', async () => {
  const { discord, client, channel, ann, post } = await scene();
  const thread = discord.addThread(channel);
  const say = () => post({ content: 'x' }, undefined, thread);
  const { id } = await say();
  const edit = () => client.rest.patch(`/channels/${thread.id}/messages/${id}`, { body: { content: 'y' } });
  discord.setThread(thread, { archived: true });
  await expect(edit()).rejects.toMatchObject({ code: 50083 });
  expect(() => discord.as(ann.user, thread).run('ping')).toThrow('archived');
  await say();
  await edit();
  discord.setThread(thread, { archived: true, locked: true });
  await expect(say()).rejects.toMatchObject({ code: 160005 });
  discord.setBotPermissions(channel, ['ViewChannel', 'SendMessages']);
  await expect(say()).rejects.toMatchObject({ code: 50013 });
});

test('the bot hears of deleted threads and channels, and can tell an outage from removal', async () => {
  const { discord, client, server, channel, post } = await scene();
  const hears = async (event, cause) => (await Promise.all([once(client, event), cause()]))[0][0].id;
  const thread = discord.addThread(channel);
  expect(await hears('threadDelete', () => discord.deleteChannel(thread))).toBe(thread.id);
  expect(await hears('guildUnavailable', () => discord.faults.outage(server))).toBe(server.id);
  expect(await hears('guildAvailable', () => discord.addBot(server))).toBe(server.id);
  expect(await hears('guildDelete', () => discord.removeBot(server))).toBe(server.id);
  await expect(post({ content: 'x' })).rejects.toMatchObject({ code: 50001 });
  expect(await hears('guildCreate', () => discord.addBot(server))).toBe(server.id);
  expect(await hears('channelDelete', () => discord.deleteChannel(channel))).toBe(channel.id);
  await expect(post({ content: 'x' })).rejects.toMatchObject({ status: 404, code: 10003 });
});

test('changes are announced, and a capped channel keeps its newest messages', async () => {
  const { discord, ann, post } = await scene({ maxMessagesPerChannel: 2 });
  const heard = [];
  discord.onChange(({ type, message }) => heard.push(`${type} ${message.content}`));
  ann.say('one');
  await post({ content: 'two' });
  discord.deleteMessage(ann.say('three'));
  await discord.until(() => heard.length === 4);
  expect(heard).toEqual(['messageCreated one', 'messageCreated two', 'messageCreated three', 'messageDeleted three']);
  expect(ann.messages()).toMatchObject([{ content: 'two' }]);
  await expect(discord.until(() => heard.length === 5, 1)).rejects.toThrow('heard.length === 5');
});

test("another library's game can be played to its end", async () => {
  const { discord, ann, receive } = await scene();
  const game = new Hangman({ message: await receive(ann.run('ping')), isSlashGame: true, customWord: 'ab' });
  await game.startGame();
  const shows = (text) => discord.until(() => JSON.stringify(ann.messages()[0].embeds).includes(text));
  ann.click(ann.messages()[0], 'A');
  await shows('Letters Guessed');
  ann.click(ann.messages()[0], 'B');
  await shows('You won');
  expect(discord.requests).toMatchObject({ callback: 3, editReply: 1, edit: 2 });
  expect(discord.violations).toEqual([]);
});

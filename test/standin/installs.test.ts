import { MessageFlags, PermissionFlagsBits, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { button, logIn, option, row, scene, times } from './scene.ts';

const ANYWHERE = { name: 'ping', description: 'Ping', integration_types: [0, 1], contexts: [0, 1, 2] };

/** An application that supports user installs, which Ann has installed and Bob has not. */
async function installed() {
  const set = await scene({ userInstalls: true });
  await set.client.rest.put(Routes.applicationCommands(set.discord.bot.id), { body: [ANYWHERE] });
  set.discord.setUser(set.ann.user, { installed: true });
  return set;
}

test('a server with only the commands is not in READY, and can be reached only through tokens', async () => {
  const { discord, client, ann, receive, post } = await scene();
  const server = discord.addServer('Bare', { install: 'commands' });
  const channel = discord.addChannel(server);
  const interaction = await receive(discord.as(ann.user, channel).run('ping'));
  expect([interaction.guild, interaction.authorizingIntegrationOwners[0]]).toEqual([null, server.id]);
  await interaction.reply('here');
  await expect(post({ content: 'x' }, undefined, channel)).rejects.toMatchObject({ code: 50001 });
  await expect(client.rest.get(Routes.guild(server.id))).rejects.toMatchObject({ code: 10004 });
  expect((await logIn(discord)).guilds.cache.has(server.id)).toBe(false);
});

test('commands may offer user installs only globally, and once the application supports them', async () => {
  const { discord, client, server } = await scene();
  const put = (route) => client.rest.put(route, { body: [ANYWHERE] });
  await expect(put(Routes.applicationCommands(discord.bot.id))).rejects.toThrow(/integration_types/);
  const user = { oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' } };
  await client.rest.patch(Routes.currentApplication(), { body: { integration_types_config: { 0: {}, 1: user } } });
  const application = await client.application.fetch();
  expect(application.integrationTypesConfig[1].oauth2InstallParams.scopes).toEqual(['applications.commands']);
  await put(Routes.applicationCommands(discord.bot.id));
  await expect(put(Routes.applicationGuildCommands(discord.bot.id, server.id))).rejects.toThrow(/integration_types/);
});

test('in a group chat one install brings a control that anyone can use, with five follow-ups', async () => {
  const { discord, ann, bob, receive, post } = await installed();
  const group = discord.addGroupChat([ann.user, bob.user]);
  const [owner, friend] = [discord.as(ann.user, group), discord.as(bob.user, group)];
  expect(() => friend.run('ping')).toThrow(/no command/);
  await (await receive(owner.run('ping'))).reply({ components: [row(button('go'))] });

  const click = await receive(friend.click(friend.messages()[0], 'go'));
  expect([click.context, click.guildId, click.user.id]).toEqual([2, null, bob.user.id]);
  expect([click.authorizingIntegrationOwners[0], click.authorizingIntegrationOwners[1]]).toEqual([
    undefined,
    ann.user.id,
  ]);
  expect(click.appPermissions.has(PermissionFlagsBits.ViewChannel)).toBe(false);
  await click.deferUpdate();
  await Promise.all(times(5, () => click.followUp('more')));
  await expect(click.followUp('too many')).rejects.toMatchObject({ code: 40094 });
  await expect(post({ content: 'x' }, undefined, group)).rejects.toMatchObject({ code: 50001 });

  const pair = discord.dm(ann.user, bob.user);
  expect(discord.dm(bob.user, ann.user)).toBe(pair);
  expect((await receive(discord.as(ann.user, pair).run('ping'))).context).toBe(2);
});

test("without Use External Apps, a member's own install answers privately", async () => {
  const { discord, ann, receive } = await installed();
  const server = discord.addServer('Elsewhere', { install: 'none' });
  const there = discord.as(ann.user, discord.addChannel(server));
  await (await receive(there.run('ping'))).reply('public');
  discord.setServer(server, { externalApps: false });
  const { resource } = await (await receive(there.run('ping'))).reply({ content: 'forced', withResponse: true });
  expect(resource.message.flags.has(MessageFlags.Ephemeral)).toBe(true);
  expect(there.messages().map(({ privateTo }) => privateTo)).toEqual([undefined, ann.user.id]);
});

test('an interactions endpoint takes interactions away from the gateway', async () => {
  const { discord, client, ann, receive } = await scene({ patienceMs: 200 });
  const heard = [];
  client.on('interactionCreate', ({ id }) => heard.push(id));
  discord.setApplication({ interactions_endpoint_url: 'https://bot.example/hook' });
  ann.run('ping');
  await client.rest.patch(Routes.currentApplication(), { body: { interactions_endpoint_url: null } });
  const { id } = await receive(ann.run('ping'));
  expect(heard).toEqual([id]);
});

test("an interaction carries its member's language and present name, and its server's language", async () => {
  const { discord, server, ann, receive } = await scene();
  discord.setUser(ann.user, { locale: 'pt-BR', name: 'Ana' });
  discord.setServer(server, { locale: 'de' });
  const { locale, guildLocale, user, guild } = await receive(ann.run('ping'));
  expect([locale, guildLocale, user.globalName, guild.preferredLocale]).toEqual(['pt-BR', 'de', 'Ana', 'de']);
  expect((await receive(discord.as(ann.user, discord.dm(ann.user)).run('ping'))).guildLocale).toBeNull();
  expect(() => discord.setUser(ann.user, { locale: 'es' })).toThrow(/no locale es/);
});

test('translations count towards 8,000 characters, and are listed only when asked for', async () => {
  const { discord, client } = await scene();
  const route = Routes.applicationCommands(discord.bot.id);
  const description_localizations = { de: 'd'.repeat(100) };
  const leaves = times(20, (at) => option(3, `o${at}`, { description_localizations }));
  const command = (branches) => ({
    name: 'big',
    description: 'Big',
    options: times(branches, (at) => option(1, `s${at}`, { options: leaves })),
  });
  await expect(client.rest.put(route, { body: [command(4)] })).rejects.toThrow(/8000/);
  await client.rest.put(route, { body: [command(3)] });
  const listed = async (query) => JSON.stringify(await client.rest.get(route, { query: new URLSearchParams(query) }));
  expect(await listed('')).not.toContain('ddd');
  expect(await listed('with_localizations=true')).toContain('ddd');
});

import { PermissionFlagsBits, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { option, scene } from './scene.ts';

test('the bot grants a role only with Manage Roles, below its own, to a member', async () => {
  const { discord, client, server, ann, bob } = await scene();
  const role = discord.addRole(server, 'Champion');
  const route = (user = ann.user, { id } = role) => Routes.guildMemberRole(server.id, user.id, id);
  const grant = (...to) => client.rest.put(route(...to)).catch(({ code }) => code);
  expect(await grant()).toBe(50013);

  discord.setRole(discord.botRole(server), { permissions: ['ManageRoles'] });
  await grant();
  expect(discord.hasRole(ann.user, role)).toBe(true);
  expect((await client.rest.get(Routes.guildMember(server.id, ann.user.id))).roles).toEqual([role.id]);
  await client.rest.delete(route());
  expect(discord.hasRole(ann.user, role)).toBe(false);

  expect(await grant(ann.user, discord.addRole(server, 'Admin', { position: 11 }))).toBe(50013);
  expect(await grant(ann.user, discord.addRole(server, 'Booster', { managed: true }))).toBe(50028);
  discord.removeMember(server, bob.user);
  expect(await grant(bob.user)).toBe(10007);
  discord.setServer(server, { twoFactor: true });
  expect(await grant()).toBe(60003);
  discord.deleteRole(role);
  expect(await grant()).toBe(10011);
});

test("a role gives its members its permissions, and discord.js can work out the bot's", async () => {
  const { discord, client, server, channel, ann, receive } = await scene();
  const hosts = discord.addRole(server, 'Hosts', { position: 3, permissions: ['ManageEvents'] });
  discord.setMember(server, ann.user, { roles: [hosts] });
  discord.setBotPermissions(channel, ['ViewChannel']);
  const { memberPermissions, options } = await receive(ann.run('game start', { mode: 'classic', team: hosts }));
  expect(memberPermissions.has(PermissionFlagsBits.ManageEvents)).toBe(true);
  expect(options.getRole('team')).toMatchObject({ rawPosition: 3, managed: false, mentionable: false });

  const guild = await client.guilds.fetch({ guild: server.id, force: true });
  const me = await guild.members.fetchMe({ force: true });
  expect((await guild.roles.fetch()).size).toBe(3);
  expect(me.roles.highest.rawPosition).toBe(10);
  expect(me.permissionsIn(channel.id).toArray()).toEqual(['ViewChannel']);
});

test('a role is pinged only if it is mentionable, or the bot may mention everyone', async () => {
  const { discord, server, ann, post } = await scene();
  const role = discord.addRole(server, 'Players');
  const ping = () => post({ content: `<@&${role.id}>`, allowed_mentions: { roles: [role.id] } });
  await ping();
  discord.setRole(role, { mentionable: true });
  await ping();
  discord.setRole(role, { mentionable: false });
  discord.setRole(discord.botRole(server), { permissions: ['MentionEveryone'] });
  await ping();
  expect(ann.messages().map(({ pinged }) => pinged)).toEqual([[], [role.id], [role.id]]);
});

test("a channel option carries the application's permissions there, and a forum takes no post", async () => {
  const { discord, client, server, ann, post } = await scene();
  const options = [option(7, 'any'), option(7, 'text', { channel_types: [0] })];
  await client.rest.put(Routes.applicationCommands(discord.bot.id), {
    body: [{ name: 'in', description: 'In', options }],
  });
  const [hidden, forum] = [discord.addChannel(server, 'staff'), discord.addForum(server)];
  discord.setBotPermissions(hidden, []);
  const heard = new Promise((resolve) => client.ws.once('INTERACTION_CREATE', resolve));
  ann.run('in', { any: forum, text: hidden });
  const { channels } = (await heard).data.resolved;
  expect([channels[forum.id].type, channels[hidden.id].app_permissions]).toEqual([15, '0']);
  expect(() => ann.run('in', { text: forum })).toThrow(/does not offer/);
  await expect(post({ content: 'x' }, undefined, forum)).rejects.toMatchObject({ code: 50008 });
});

import { once } from 'node:events';
import { Client, GatewayIntentBits, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startStandIn } from '../../src/standin/index.ts';
import { manualClock } from '../support/clock.ts';

export const option = (type, name, more = {}) => ({ type, name, description: name, ...more });
export const button = (id, more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const select = (values, more = {}) => ({
  type: 3,
  custom_id: 'pick',
  options: values.map((value) => ({ label: `Option ${value}`, value })),
  ...more,
});
export const label = (component, more = {}) => ({ type: 18, label: 'Answer', component, ...more });
export const input = (id, more = {}) => ({ type: 4, style: 1, custom_id: id, ...more });
export const form = (...components) => ({ custom_id: 'form', title: 'Solve', components });
export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

const COMMANDS = [
  { name: 'ping', description: 'Ping' },
  { name: 'admin', description: 'Admin', default_member_permissions: '32', contexts: [0] },
  {
    name: 'game',
    description: 'Game',
    options: [
      option(1, 'start', {
        options: [
          option(3, 'mode', { required: true, choices: [{ name: 'Classic', value: 'classic' }] }),
          option(3, 'pack', { autocomplete: true, max_length: 5 }),
          option(4, 'rounds', { min_value: 1, max_value: 3 }),
          option(5, 'pictures'),
          option(6, 'rival'),
          option(8, 'team'),
        ],
      }),
      option(2, 'pack', { options: [option(1, 'import', { options: [option(11, 'file')] })] }),
    ],
  },
];

export function newClient(discord, options = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(discord, options = {}) {
  const client = newClient(discord, options);
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  return client;
}

export async function emptyDiscord(options = {}) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  return discord;
}

/** A server with two people and a real discord.js client, which the test drives by hand. */
export async function scene(options = {}, clientOptions = {}) {
  const clock = manualClock();
  const discord = await emptyDiscord({ now: clock.now, ...options });
  const server = discord.addServer();
  const channel = discord.addChannel(server);
  const ann = discord.as(discord.addUser('Ann'), channel);
  const bob = discord.as(discord.addUser('Bob', ['ManageGuild']), channel);
  const client = await logIn(discord, clientOptions);
  await client.rest.put(Routes.applicationCommands(discord.bot.id), { body: COMMANDS });

  /** The bot's side of what somebody just did. */
  const receive = async (handle) => (await once(client, 'interactionCreate')).find(({ id }) => id === handle.id);
  const post = (body, files = undefined, to = channel) =>
    client.rest.post(Routes.channelMessages(to.id), { body, files });
  const board = async (...rows) => {
    await post({ content: 'board', components: rows.length ? rows : [row(button('go'))] });
    return ann.messages().at(-1);
  };
  const callback = ({ id, token }, type, data = undefined) =>
    client.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false });
  return { discord, clock, server, channel, ann, bob, client, receive, post, board, callback };
}

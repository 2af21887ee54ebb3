import { Client, Events, GatewayIntentBits } from 'discord.js';

/** discord.js as it comes, with one command, `/play`. */
export async function serveBare(handle) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
  client.on(Events.InteractionCreate, handle);
  client.once(Events.ClientReady, async ({ application }) => {
    await application.commands.set([{ name: 'play', description: 'Play' }]);
    console.log('Running');
  });
  await client.login();
}

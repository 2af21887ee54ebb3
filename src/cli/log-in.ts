import { once } from 'node:events';
import { type APIGatewayBotInfo, type Client, DiscordAPIError, Events, GatewayCloseCodes, Routes } from 'discord.js';
import { WHERE_TOKENS_ARE } from './settings.ts';
import { messageOf, StartError } from './start-error.ts';

const BAD_TOKEN = `Discord refused DISCORD_TOKEN: press Reset Token, ${WHERE_TOKENS_ARE}, and put it in .env.`;

/** Left for running processes that have to log in again. */
const LOGINS_IN_RESERVE = 50;

const REMEDIES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Correct SHARDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]: 'Raise SHARD_COUNT, or leave it unset for Discord to choose.',
};

/** Settles when Discord closes the gateway for good, with the reason. */
export function fatalClose(client: Client): Promise<StartError> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const remedy = REMEDIES[code] ?? 'Upgrade Wheelhouse.';
      resolve(new StartError(`Discord closed the connection for good (${code} ${GatewayCloseCodes[code]}). ${remedy}`));
    });
  });
}

export async function logIn(client: Client, token: string, closed: Promise<StartError>): Promise<Client<true>> {
  const ready = checkLoginBudget(client, token)
    .then(() => Promise.all([once(client, Events.ClientReady), client.login(token)]))
    .then(() => null, explain);
  const failure = await Promise.race([closed, ready]);
  if (failure || !client.isReady()) throw failure;
  return client;
}

/** Discord resets the token of a bot that spends its day's logins, which a supervisor's restart loop could do. */
async function checkLoginBudget({ rest, options }: Client, token: string): Promise<void> {
  // REST gives `unknown`; this is the route's documented result.
  const gateway = (await rest.setToken(token).get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const { remaining, reset_after } = gateway.session_start_limit;
  const needed = Array.isArray(options.shards) ? options.shards.length : gateway.shards;
  if (remaining - needed >= LOGINS_IN_RESERVE) return;
  const minutes = Math.ceil(reset_after / 60_000);
  throw new StartError(
    `Only ${remaining} of today’s logins to Discord are left: find what keeps restarting the bot, and start it in ${minutes} minutes.`,
    1,
  );
}

function explain(error: unknown): StartError {
  if (error instanceof StartError) return error;
  if (error instanceof DiscordAPIError && error.status === 401) return new StartError(BAD_TOKEN);
  return new StartError(
    `Cannot log in to Discord (${messageOf(error)}): check the network, and DISCORD_API_URL if you set it.`,
    1,
  );
}

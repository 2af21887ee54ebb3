import { once } from 'node:events';
import { type Client, DiscordAPIError, DiscordjsErrorCodes, Events, GatewayCloseCodes } from 'discord.js';
import { WHERE_TOKENS_ARE } from './settings.ts';
import { messageOf, StartError } from './start-error.ts';

const BAD_TOKEN = `Discord refused DISCORD_TOKEN: press Reset Token, ${WHERE_TOKENS_ARE}, and put it in .env.`;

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
  const ready = Promise.all([once(client, Events.ClientReady), client.login(token)]).then(() => null, explain);
  const failure = await Promise.race([closed, ready]);
  if (failure || !client.isReady()) throw failure;
  return client;
}

function explain(error: unknown): StartError {
  const refused = error instanceof DiscordAPIError && error.status === 401;
  if (refused || (error instanceof Error && 'code' in error && error.code === DiscordjsErrorCodes.TokenInvalid)) {
    return new StartError(BAD_TOKEN);
  }
  return new StartError(
    `Cannot log in to Discord (${messageOf(error)}): check the network, and DISCORD_API_URL if you set it.`,
    1,
  );
}

import { z } from 'zod';
import type { Shards } from '../store/shards.ts';
import { type Environment, withoutBlanks } from './environment.ts';
import { StartError } from './start-error.ts';

export interface Settings {
  token: string | null;
  guildId: string | null;
  apiUrl: string;
  databaseUrl: string;
  port: number;
  metricsPort: number | null;
  metricsHost: string;
  shards: Shards | null;
  logLevel: string;
}

export const WHERE_TOKENS_ARE =
  'copy it from the Bot page of your application at https://discord.com/developers/applications';
const LOG_LEVELS = ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'];
const MOST_SHARDS = 10_000;

function whole(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
}

const SCHEMA = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[\w.-]+$/, `holds characters that no token has: ${WHERE_TOKENS_ARE}`))
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{15,20}$/, 'must be a server’s id: right-click the server and choose Copy Server ID')
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://discord.com/api' })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .default('https://discord.com/api'),
  DATABASE_URL: z
    .string()
    .refine(
      (url) => !/^(?!postgres(ql)?:)[a-z+]{2,}:\/\//i.test(url),
      'must be a file’s path or start with postgres://',
    )
    .default('wheelhouse.db'),
  PORT: whole(0, 65_535).default(3000),
  METRICS_PORT: whole(1, 65_535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  SHARDS: z
    .string()
    .regex(/^\[?\s*\d{1,4}(-\d{1,4})?(\s*,\s*\d{1,4}(-\d{1,4})?)*\s*\]?$/, 'must list shards, such as 0,1 or 0-3')
    .optional(),
  SHARD_COUNT: whole(1, MOST_SHARDS).optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
});

export function parseSettings(environment: Environment): Settings {
  const parsed = SCHEMA.safeParse(withoutBlanks(environment));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`);
    throw new StartError(`${problems.join('; ')}. Correct it in .env or the environment.`);
  }
  const { data } = parsed;
  return {
    token: data.DISCORD_TOKEN ?? null,
    guildId: data.DISCORD_GUILD_ID ?? null,
    apiUrl: data.DISCORD_API_URL,
    databaseUrl: data.DATABASE_URL,
    port: data.PORT,
    metricsPort: data.METRICS_PORT ?? null,
    metricsHost: data.METRICS_HOST,
    shards: parseShards(data.SHARDS, data.SHARD_COUNT),
    logLevel: data.LOG_LEVEL,
  };
}

function parseShards(list: string | undefined, count: number | undefined): Shards | null {
  if (count === undefined) {
    if (list !== undefined)
      throw new StartError('SHARDS needs SHARD_COUNT: set it to the number of shards over all processes.');
    return null;
  }
  const ids = [...(list ?? `0-${count - 1}`).matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) => {
    const [from, to] = [Number(first), Number(last)];
    if (from > to || to >= count)
      throw new StartError(`SHARDS must count upwards from 0 to at most ${count - 1}, since SHARD_COUNT is ${count}.`);
    return Array.from({ length: to - from + 1 }, (_, step) => from + step);
  });
  return { ids: [...new Set(ids)], count };
}

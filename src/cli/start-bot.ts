import { getRandomValues } from 'node:crypto';
import { DiscordAPIError, Events } from 'discord.js';
import type { DestinationStream } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import { Cards } from '../discord/cards.ts';
import { createClient, followLastMessages } from '../discord/client.ts';
import { familyOf, type Services } from '../discord/command.ts';
import { Connection } from '../discord/connection.ts';
import { Boards } from '../discord/delivery/boards.ts';
import { invitation } from '../discord/installs.ts';
import { createRouter } from '../discord/router.ts';
import { Taps } from '../discord/taps.ts';
import type { Puzzle } from '../engine/index.ts';
import { scorekeeper } from '../features/records/scorekeeper.ts';
import { Scheduler } from '../features/schedules/scheduler.ts';
import { spokenFor } from '../features/secrets.ts';
import { Servers } from '../features/servers/servers.ts';
import { LiveGames } from '../live/live-games.ts';
import { Dealer } from '../puzzles/dealer.ts';
import { type Clock, systemClock } from '../runtime/clock.ts';
import { Tasks } from '../runtime/tasks.ts';
import { isReachable } from '../store/database.ts';
import { ALL_SHARDS } from '../store/shards.ts';
import { stopWorker } from '../worker/index.ts';
import { createLog } from './log.ts';
import { fatalClose, logIn } from './log-in.ts';
import type { Health, Metrics } from './metrics.ts';
import { openOrExplain } from './open-database.ts';
import { register } from './register.ts';
import { type Settings, WHERE_TOKENS_ARE } from './settings.ts';
import { StartError } from './start-error.ts';

export interface BotOptions {
  clock?: Clock;
  bank?: readonly Puzzle[];
  newSeed?: () => number[];
  logTo?: DestinationStream;
  /** Calls off the start. */
  signal?: AbortSignal;
}

export interface Bot {
  name: string;
  /** The links that add it, for the terminal. */
  invitation: string;
  services: Services;
  /** Settles if Discord closes the gateway for good. */
  closed: Promise<StartError>;
  health(): Promise<Health>;
  /** Waits until no move or write is under way. */
  idle(): Promise<void>;
  /** Takes no more interactions, finishes those in flight, and lets go of everything. */
  stop(): Promise<void>;
}

const SWEEP_MS = 15 * 60_000;

export async function startBot(settings: Settings, options: BotOptions = {}): Promise<Bot> {
  const { clock = systemClock, bank, newSeed = secretSeed, logTo, signal } = options;
  const { token, metricsHost, metricsPort } = settings;
  if (!token) throw new StartError(`DISCORD_TOKEN is not set: ${WHERE_TOKENS_ARE}, and put it in .env.`);

  const log = createLog(settings.logLevel, logTo);
  let metrics: Metrics | undefined;
  const tasks = new Tasks(clock, (err) => {
    metrics?.failed(err);
    log[err instanceof DiscordAPIError ? 'warn' : 'error']({ err }, 'Something failed');
  });
  const database = await openOrExplain(settings.databaseUrl);
  const { db } = database;
  const shards = settings.shards ?? ALL_SHARDS;
  const [client, api] = createClient(settings, database, clock);
  const connection = new Connection(client, clock);
  const servers = new Servers(db, clock);
  const dealer: Dealer = new Dealer(db, bank, (serverId) => spokenFor(parts, serverId));
  const games: LiveGames = new LiveGames(
    { db, clock, dealer, tasks, log, newSeed, save: scorekeeper(database, servers) },
    {
      reaches: (serverId) => connection.reaches(serverId),
      animates: (live) => boards.animates(live),
      deliver: (change) => boards.deliver(change),
    },
  );
  const scheduler = new Scheduler({ db, clock, tasks, servers, shards });
  const parts = { db, clock, tasks, dealer, games, servers, scheduler, api };
  const boards = new Boards({ ...parts, lastMessages: followLastMessages(client) });
  const isOnline = (serverId: string): boolean => connection.isOnline(serverId);
  const services = { ...parts, boards, cards: new Cards(parts), taps: new Taps(), isOnline };
  const route = createRouter(COMMANDS, services, (ms) => metrics?.acknowledged(ms));
  connection.follow(parts);
  connection.followServers(parts);
  client.on(Events.InteractionCreate, (interaction) => tasks.track(route(interaction)));
  client.on(Events.Error, (error) => tasks.report(error));
  client.on(Events.ShardError, (error) => tasks.report(error));
  const closed = fatalClose(client);
  const health = async (): Promise<Health> => ({ gateway: connection.healthy, database: await isReachable(db) });

  const stop = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate);
    tasks.stop();
    stopWorker(tasks.idle());
    metrics?.stop();
    await tasks.idle();
    await client.destroy();
    await database.close();
  };
  const sweep = (): Promise<void> => {
    tasks.after(SWEEP_MS, sweep);
    return servers.sweep();
  };

  try {
    const readings = { games: () => games.size, health };
    if (metricsPort) metrics = await (await import('./metrics.ts')).serveMetrics(metricsHost, metricsPort, readings);
    await servers.restore(shards);
    await games.restore(shards);
    const ready = await logIn(client, token, closed, signal);
    for (const { watch } of COMMANDS.flatMap(familyOf)) watch?.(services);
    const application = await register(ready, settings.guildId, { database, tasks, log });
    tasks.track(sweep());
    log.info({ games: games.size, servers: ready.guilds.cache.size }, 'Ready');
    const [name, links] = [ready.user.username, invitation(application, settings.guildId)];
    return { name, invitation: links, services, closed, health, idle: () => tasks.idle(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** 128 bits that no player can guess. */
function secretSeed(): number[] {
  return [...getRandomValues(new Uint32Array(4))];
}

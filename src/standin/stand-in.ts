import type { Failure, Misdelivery } from './faults.ts';
import type { GatewayStatus } from './gateway.ts';
import type { Channel, Command, Happening, Message, Role, RouteKind, Server, User, Violation } from './model.ts';
import type { Permission } from './permissions.ts';
import type { Person } from './person.ts';
import type { Truthy } from './watchers.ts';

export interface StandIn {
  /** For `rest.api`, or `DISCORD_API_URL`. */
  readonly apiUrl: string;
  readonly token: string;
  /** The bot's user. Its id is also the application's. */
  readonly bot: User;
  close(): Promise<void>;

  /** The bot is in it. The nth server added, counting from 0, is on shard n modulo the shard count (up to 16). */
  addServer(name?: string): Server;
  addChannel(server: Server, name?: string): Channel;
  addThread(parent: Channel, name?: string): Channel;
  /** This user's DM with the bot. */
  dm(user: User): Channel;
  /** A member of every server, with an ordinary member's permissions and these besides. */
  addUser(name: string, permissions?: readonly Permission[]): User;
  addRole(server: Server, name: string): Role;
  /** Replaces a user's roles and extra permissions in one server. */
  setMember(server: Server, user: User, to: { permissions?: readonly Permission[]; roles?: readonly Role[] }): void;
  /** Opens a command to everyone despite its `default_member_permissions`, as a server's admin can. */
  openCommand(server: Server, name: string): void;
  /** Exactly these, in a channel and its threads. Without a list, an ordinary member's again. */
  setBotPermissions(channel: Channel, permissions?: readonly Permission[]): void;
  setThread(thread: Channel, to: { archived?: boolean; locked?: boolean }): void;
  /** As a moderator deletes a message, or somebody dismisses a private one. */
  deleteMessage(message: Message): void;
  /** A channel or a thread. */
  deleteChannel(channel: Channel): void;
  removeBot(server: Server): void;
  /** Adds the bot again, or ends an outage. */
  addBot(server: Server): void;

  /** A person looking at a channel. */
  as(user: User, channel: Channel): Person;
  /** Oldest first, with everybody's private messages. */
  messages(channel: Channel): Message[];
  /** The message as it now stands, unless it was deleted. */
  latest(message: Pick<Message, 'id' | 'channelId'>): Message | undefined;
  /** The global commands, or one server's own. */
  commands(server?: Server): Command[];
  /** Follows messages and commands. The returned function stops it. */
  onChange(listener: (change: Happening) => void): () => void;
  /** The predicate's first truthy value. It is tried after every change, request, login and disconnection. */
  until<T>(predicate: () => T, timeoutMs?: number): Promise<Truthy<T>>;

  /** A snapshot of the counts so far. `rateLimited` counts those that met the global limit. */
  readonly requests: Readonly<Record<RouteKind | 'total' | 'rateLimited', number>>;
  readonly inFlight: number;
  readonly gateway: GatewayStatus;
  /** The bot's own mistakes: bad bodies, and late or double answers that no fault explains. The first 1,000. */
  readonly violations: readonly Violation[];
  readonly faults: FaultControls;
}

export interface FaultControls {
  /** How many failures and misdeliveries have happened. */
  readonly struck: number;
  /** Seeds jitter and shares. */
  seed(seed: number): void;
  /** Each request takes `ms` plus up to `jitterMs` of real time, half before it takes effect and half after. */
  latency(ms: number, jitterMs?: number): void;
  /** `fail({ route: 'callback', status: 500, afterEffect: true, times: 2 })`. The returned function calls it off. */
  fail(failure: Failure): () => void;
  /** Delays or repeats interactions: `misdeliver({ repeats: 1, share: 0.1 })`. The returned function calls it off. */
  misdeliver(misdelivery: Misdelivery): () => void;
  /** Keeps interactions from the bot until the returned function is called. */
  holdInteractions(): () => void;
  /** Breaks every connection, or one shard's; with a `code`, closes it properly. Resumable by default. */
  dropGateway(how?: { resumable?: boolean; code?: number; shard?: number }): void;
  /** Refuses new gateway connections for this many real milliseconds; 0 ends it. */
  refuseGateway(ms: number): void;
  /** The tokens of acknowledged interactions stop working, everywhere or in one channel. */
  expireTokens(channel?: Channel): void;
  /** The server is unavailable until `addBot`. */
  outage(server: Server): void;
  /** Ends latency, failures, misdeliveries, holding and refusal. */
  clear(): void;
}

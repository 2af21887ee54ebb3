import type { Ack, Attachment, Channel, Command, Message, Role, Server, StandInOptions, User } from './model.ts';
import type { Watchers } from './watchers.ts';

export interface ServerState {
  readonly server: Server;
  bot: 'present' | 'removed' | 'outage';
  readonly channels: Set<ChannelState>;
  readonly roles: Role[];
  readonly members: Map<string, { permissions: bigint; roles: string[] }>;
  /** Commands that an admin has opened to everyone, whatever their default permissions. */
  readonly openCommands: Set<string>;
}

export interface ChannelState {
  readonly channel: Channel;
  readonly home?: ServerState;
  readonly parent?: ChannelState;
  readonly recipient?: User;
  readonly messages: Map<string, Message>;
  botPermissions?: bigint;
  archived: boolean;
  locked: boolean;
}

export interface InteractionState {
  readonly origin: NonNullable<Message['interaction']>;
  readonly channelId: string;
  readonly createdAt: number;
  /** The message whose control was used. */
  readonly sourceId?: string;
  /** The message that `@original` names. */
  originalId?: string;
  phase: 'waiting' | 'acknowledged' | 'missed' | 'expired';
  /** A fault touched it, so a late or repeated answer is not the bot's mistake. */
  disturbed: boolean;
  settle?: (ack: Omit<Ack, 'ms'>) => void;
}

/** Everything that this Discord knows. */
export interface State {
  readonly options: Required<StandInOptions>;
  readonly origin: string;
  readonly bot: User;
  readonly nextId: () => string;
  readonly users: Map<string, User>;
  readonly permissions: Map<string, bigint>;
  readonly servers: Map<string, ServerState>;
  readonly channels: Map<string, ChannelState>;
  readonly files: Map<string, Attachment>;
  /** Ids of the files that people uploaded, oldest first. */
  readonly uploads: string[];
  readonly nonces: Map<string, { id: string; at: number }>;
  /** By server id, or `global`. */
  readonly commands: Map<string, { list: Command[]; creations: number[] }>;
  /** By token, oldest first. */
  readonly interactions: Map<string, InteractionState>;
  readonly watchers: Watchers;
  /** Sends a gateway event, and says whether it went out to exactly one live session. */
  dispatch(event: string, serverId: string | undefined, payload: () => object): boolean;
}

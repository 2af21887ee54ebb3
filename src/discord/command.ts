import type {
  APIApplicationCommandOptionChoice,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Interaction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Servers } from '../community/servers.ts';
import type { Actor } from '../engine/actions.ts';
import type { Trigger } from '../live/game-map.ts';
import type { LiveGames } from '../live/live-games.ts';
import type { Dealer } from '../puzzles/dealer.ts';
import type { Packs } from '../puzzles/packs.ts';
import type { Route } from '../render/control-ids.ts';
import type { Clock } from '../runtime/clock.ts';
import type { Db } from '../store/schema.ts';
import type { Boards } from './delivery/boards.ts';
import type { Reply } from './reply.ts';

export interface Services {
  db: Db;
  clock: Clock;
  games: LiveGames;
  boards: Boards;
  dealer: Dealer;
  packs: Packs;
  servers: Servers;
}

export type ControlInteraction = MessageComponentInteraction | ModalSubmitInteraction;

/** All that a handler has: the interaction, who sent it from where, its reply, and the bot's services. */
export interface Context<Kind = Interaction | ControlInteraction> extends Services {
  interaction: Kind;
  reply: Reply;
  actor: Actor;
  trigger: Trigger;
  serverId: string;
}

export type Run = (context: Context<ChatInputCommandInteraction>) => Promise<void>;
export type Suggest = (
  context: Context<AutocompleteInteraction>,
) => Promise<APIApplicationCommandOptionChoice<string>[]>;
/** `details` is the rest of the control's id, after its route. */
export type Control = (context: Context<ControlInteraction>, details: string[]) => Promise<void>;

export interface Handlers {
  run: Run;
  suggest?: Suggest;
  /** The buttons, selects and modals that it makes, by route. */
  controls?: Partial<Record<Route, Control>>;
}

export interface Command extends Handlers {
  definition: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
}

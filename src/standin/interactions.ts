import { appPermissions, contextOf, isForcedPrivate } from './access.ts';
import { FILE_LIMIT } from './contract/message.ts';
import type { Faults } from './faults.ts';
import type { Ack, Interaction, Message, Origin, User } from './model.ts';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.ts';
import type { ChannelState, InteractionState, State } from './state.ts';

export const InteractionType = { command: 2, component: 3, autocomplete: 4, modal: 5 } as const;
export const TOKEN_PREFIX = 'aW50ZXJhY3Rpb24';
export const ACK_MS = 3000;
export const TOKEN_MS = 15 * 60_000;
/** Where only a member's own install lets the application answer. */
const MOST_FOLLOW_UPS = 5;
const PRUNING_BATCH = 500;

/** Something that a person did. */
export interface Gesture {
  type: number;
  user: User;
  place: ChannelState;
  owners: Origin['owners'];
  data: object;
  command?: string;
  source?: Message;
  /** The message's id, which a modal remembers even if the message is deleted meanwhile. */
  sourceId?: string;
}

function interactionPayload(
  state: State,
  id: string,
  token: string,
  { type, user, place, owners, data, source }: Gesture,
): object {
  const { home } = place;
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: state.bot.id,
    channel_id: place.channel.id,
    channel: channelPayload(state, place),
    message: source && messagePayload(state, source),
    app_permissions: String(appPermissions(place)),
    attachment_size_limit: FILE_LIMIT,
    authorizing_integration_owners: owners,
    entitlements: [],
    locale: state.accounts.get(user.id)?.locale,
    context: contextOf(place),
    user: home ? undefined : userPayload(user),
    member: home && { user: userPayload(user), ...memberPayload(state, home, user) },
    guild_id: home?.server.id,
    guild: home && { id: home.server.id, locale: home.locale, features: [] },
    guild_locale: home?.locale,
  };
}

/** In batches, since walking a Map past its deleted entries each time is slow. */
function prune({ interactions, options }: State): void {
  if (interactions.size < options.maxInteractions + PRUNING_BATCH) return;
  for (const token of interactions.keys()) {
    if (interactions.size <= options.maxInteractions) break;
    interactions.delete(token);
  }
}

function awaitAck(interaction: InteractionState, patienceMs: number): Promise<Ack> {
  const started = performance.now();
  return new Promise((resolve) => {
    const timer = setTimeout(() => interaction.settle?.({ kind: 'timeout' }), patienceMs);
    interaction.settle = (ack) => {
      clearTimeout(timer);
      interaction.settle = undefined;
      interaction.phase = ack.kind === 'timeout' ? 'missed' : 'acknowledged';
      resolve({ ms: performance.now() - started, ...ack });
    };
  });
}

export function interact(state: State, faults: Faults, gesture: Gesture): Interaction {
  const { type, user, place, owners, command, source, sourceId } = gesture;
  const id = state.nextId();
  const token = TOKEN_PREFIX + Buffer.from(id).toString('base64url');
  const origin = { id, type, user, command, owners };
  const interaction: InteractionState = {
    origin,
    channelId: place.channel.id,
    createdAt: state.options.now(),
    sourceId,
    sourceWasPrivate: Boolean(source?.privateTo),
    forcedPrivate: isForcedPrivate(state, place, origin),
    followUpsLeft: owners[0] ? Infinity : MOST_FOLLOW_UPS,
    phase: 'waiting',
    disturbed: false,
  };
  prune(state);
  state.interactions.set(token, interaction);
  const ack = awaitAck(interaction, state.options.patienceMs);
  const payload = interactionPayload(state, id, token, gesture);
  faults.deliver(interaction, () => state.dispatch('INTERACTION_CREATE', place.channel.serverId, () => payload));
  const replies = (): Message[] => [...place.messages.values()].filter((message) => message.interaction?.id === id);
  return { id, token, ack, replies };
}

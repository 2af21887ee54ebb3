import { z } from 'zod';
import { choicesBody } from '../contract/commands.ts';
import { modalBody } from '../contract/components.ts';
import { discordError, invalid, parse } from '../contract/errors.ts';
import { checkFlags, Flag, messageBody } from '../contract/message.ts';
import type { Uploads } from '../files.ts';
import { ACK_MS, InteractionType } from '../interactions.ts';
import { addMessage, answering, editMessage, messageIn, placeOf, postMessage } from '../messages.ts';
import type { Ack } from '../model.ts';
import { messagePayload } from '../payloads.ts';
import type { InteractionState, State } from '../state.ts';
import type { Call } from './call.ts';

const callbackBody = z.strictObject({ type: z.int(), data: z.unknown().optional() });

const SUITABLE: Record<number, number[]> = {
  [InteractionType.command]: [4, 5, 9],
  [InteractionType.component]: [4, 5, 6, 7, 9],
  [InteractionType.autocomplete]: [8],
  [InteractionType.modal]: [4, 5, 6, 7],
};

function apply(
  state: State,
  interaction: InteractionState,
  type: number,
  data: unknown,
  uploads: Uploads,
): Omit<Ack, 'ms'> {
  const { origin, channelId, sourceId } = interaction;
  if (type === 8) return { kind: 'choices', choices: parse(choicesBody, data).choices };
  if (type === 9) {
    const modal = {
      ...parse(modalBody, data),
      shownTo: origin.user.id,
      channelId,
      messageId: sourceId,
      owners: origin.owners,
    };
    return { kind: 'modal', modal };
  }
  const body = parse(messageBody, data ?? {});
  const place = placeOf(state, channelId);
  if (type === 4) return { kind: 'reply', message: postMessage(state, place, { body, uploads }, interaction) };
  if (type === 5) {
    checkFlags(body.flags, Flag.ephemeral);
    const message = addMessage(state, place, answering(interaction, (body.flags ?? 0) | Flag.loading));
    return { kind: 'deferReply', message };
  }
  if (!sourceId) throw discordError(10008).blame(true);
  if (type === 6) return { kind: 'deferUpdate', message: place.messages.get(sourceId) };
  const source = messageIn(place, sourceId);
  // Unlike a PATCH, this callback has been seen to drop the files that it does not list.
  const before = body.attachments ? source : { ...source, attachments: [] };
  return { kind: 'update', message: editMessage(state, place, before, { body, uploads }) };
}

export function acknowledge({ state, params: [id, token = ''], query, json, uploads }: Call): object | undefined {
  const interaction = state.interactions.get(token);
  if (!interaction || interaction.origin.id !== id) throw discordError(10062);
  const { origin, disturbed } = interaction;
  if (state.options.now() - interaction.createdAt > ACK_MS) interaction.settle?.({ kind: 'timeout' });
  if (interaction.phase === 'missed') throw discordError(10062).blame(!disturbed);
  if (interaction.phase !== 'waiting') throw discordError(40060).blame(!disturbed);
  const { type, data } = parse(callbackBody, json);
  const suitable = SUITABLE[origin.type] ?? [];
  if (!suitable.includes(type)) throw invalid(['type'], `Value must be one of {${suitable.join(', ')}}.`);

  const ack = apply(state, interaction, type, data, uploads);
  const { message } = ack;
  interaction.originalId = message?.id;
  interaction.settle?.(ack);
  if (query.get('with_response') !== 'true') return undefined;
  return {
    interaction: {
      id,
      type: origin.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message && message.privateTo !== undefined,
    },
    resource: { type, message: message && (type === 4 || type === 7) ? messagePayload(state, message) : undefined },
  };
}

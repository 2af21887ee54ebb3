import { discordError, parse } from '../contract/errors.ts';
import { Flag, messageBody } from '../contract/message.ts';
import { TOKEN_MS, TOKEN_PREFIX } from '../interactions.ts';
import { deleteMessage, editMessage, messageIn, placeOf, postMessage } from '../messages.ts';
import type { Message } from '../model.ts';
import { messagePayload } from '../payloads.ts';
import type { ChannelState, InteractionState } from '../state.ts';
import type { Call } from './call.ts';

function redeem({ state, params: [applicationId, token = ''] }: Call): [InteractionState, ChannelState] {
  if (applicationId !== state.bot.id) throw discordError(10015);
  const interaction = state.interactions.get(token);
  if (!interaction) throw discordError(50027).blame(!token.startsWith(TOKEN_PREFIX));
  const { phase, createdAt, disturbed } = interaction;
  if (phase === 'expired' || state.options.now() - createdAt >= TOKEN_MS) throw discordError(50027).blame(!disturbed);
  if (phase !== 'acknowledged') throw discordError(10015).blame(!disturbed);
  return [interaction, placeOf(state, interaction.channelId)];
}

function findReply(call: Call): [Message, ChannelState] {
  const [{ origin, originalId }, place] = redeem(call);
  const named = call.params[2];
  const message = messageIn(place, named === '@original' || named === '%40original' ? originalId : named);
  if (message.id !== originalId && message.interaction?.id !== origin.id) throw discordError(10008).blame(true);
  return [message, place];
}

export function followUp(call: Call): object {
  const { state, uploads } = call;
  const [interaction, place] = redeem(call);
  const body = parse(messageBody, call.json);
  const original = place.messages.get(interaction.originalId ?? '');
  if (!original?.loading) {
    if (interaction.followUpsLeft <= 0) throw discordError(40094).blame(!interaction.disturbed);
    const message = postMessage(state, place, { body, uploads }, interaction);
    interaction.followUpsLeft--;
    return messagePayload(state, message);
  }
  // Straight after a deferral, a follow-up fills the placeholder, whose visibility is already fixed.
  const flags = (body.flags ?? 0) & ~(Flag.ephemeral | Flag.silent);
  return messagePayload(state, editMessage(state, place, original, { body: { ...body, flags }, uploads }));
}

export function getReply(call: Call): object {
  return messagePayload(call.state, findReply(call)[0]);
}

export function editReply(call: Call): object {
  const { state, json, uploads } = call;
  const [message, place] = findReply(call);
  return messagePayload(state, editMessage(state, place, message, { body: parse(messageBody, json), uploads }));
}

export function deleteReply(call: Call): undefined {
  const [message, place] = findReply(call);
  deleteMessage(call.state, place, message);
}

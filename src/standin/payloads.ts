import type { Attachment, Message, Role, User } from './model.ts';
import { ALL_PERMISSIONS, bitsOf, EVERYONE } from './permissions.ts';
import type { ChannelState, ServerState, State } from './state.ts';

const LONG_AGO = '2020-01-01T00:00:00.000Z';
const CHANNEL_TYPES = { text: 0, dm: 1, thread: 11 };
const IN_DMS = bitsOf(['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles', 'ReadMessageHistory']);

export function botPermissions(place: ChannelState): bigint {
  return place.botPermissions ?? place.parent?.botPermissions ?? (place.home ? EVERYONE : IN_DMS);
}

export function memberPermissions(state: State, home: ServerState, user: User): bigint {
  return EVERYONE | (home.members.get(user.id)?.permissions ?? state.permissions.get(user.id) ?? 0n);
}

export function userPayload({ id, name, bot }: User): object {
  const username = bot ? name : name.toLowerCase().replace(/[^a-z\d_.]/g, '') || `user${id.slice(-4)}`;
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar: null, bot };
}

export function memberPayload(state: State, home: ServerState, user: User): object {
  return {
    roles: home.members.get(user.id)?.roles ?? [],
    permissions: String(memberPermissions(state, home, user)),
    nick: null,
    joined_at: LONG_AGO,
    flags: 0,
  };
}

export function rolePayload({ id, name }: Omit<Role, 'serverId'>, permissions = 0n): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { id, name, permissions: String(permissions), color: 0, colors, position: 0, flags: 0, mentionable: true };
}

export function channelPayload(state: State, place: ChannelState): object {
  const { id, name, kind, serverId, parentId } = place.channel;
  const type = CHANNEL_TYPES[kind];
  if (place.recipient) return { id, type, recipients: [userPayload(place.recipient)] };
  const shared = { id, type, name, guild_id: serverId, parent_id: parentId ?? null, flags: 0 };
  if (kind === 'thread') {
    const { archived, locked } = place;
    return {
      ...shared,
      thread_metadata: { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO },
    };
  }
  const allow = place.botPermissions;
  const overwrites =
    allow === undefined ? [] : [{ id: state.bot.id, type: 1, allow: `${allow}`, deny: `${ALL_PERMISSIONS & ~allow}` }];
  return { position: 0, permission_overwrites: overwrites, ...shared };
}

export function serverPayload(state: State, home: ServerState): object {
  const { id, name } = home.server;
  const open = [...home.channels].filter((place) => !place.archived);
  return {
    id,
    name,
    icon: null,
    features: [],
    joined_at: LONG_AGO,
    preferred_locale: 'en-US',
    member_count: state.users.size + 1,
    roles: [rolePayload({ id, name: '@everyone' }, EVERYONE), ...home.roles.map((role) => rolePayload(role))],
    members: [{ ...memberPayload(state, home, state.bot), user: userPayload(state.bot) }],
    channels: open.filter((place) => !place.parent).map((place) => channelPayload(state, place)),
    threads: open.filter((place) => place.parent).map((place) => channelPayload(state, place)),
    emojis: [],
    stickers: [],
  };
}

export function attachmentPayload({ id, filename, contentType, url, bytes, alt }: Attachment): object {
  return { id, filename, content_type: contentType, url, proxy_url: url, size: bytes.length, description: alt };
}

export function messagePayload(state: State, message: Message): object {
  const { id, interaction, embeds, editedAt, replyTo } = message;
  const embedded = ({ url }: Attachment): boolean =>
    embeds.some((embed) => embed.image?.url === url || embed.thumbnail?.url === url);
  return {
    id,
    type: interaction?.command ? 20 : replyTo ? 19 : 0,
    channel_id: message.channelId,
    author: userPayload(message.author),
    content: message.content,
    embeds,
    components: message.components,
    attachments: message.attachments.filter((file) => !embedded(file)).map(attachmentPayload),
    flags: message.flags,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
    mentions: message.pinged.flatMap((pinged) => state.users.get(pinged) ?? []).map(userPayload),
    mention_roles: message.pinged.filter((pinged) => pinged !== 'everyone' && !state.users.has(pinged)),
    mention_everyone: message.pinged.includes('everyone'),
    pinned: false,
    tts: false,
    message_reference: replyTo && { message_id: replyTo, channel_id: message.channelId },
    webhook_id: interaction && state.bot.id,
    application_id: interaction && state.bot.id,
    interaction_metadata: interaction && {
      id: interaction.id,
      type: interaction.type,
      user: userPayload(interaction.user),
      authorizing_integration_owners: { 0: state.channels.get(message.channelId)?.channel.serverId ?? '0' },
    },
  };
}

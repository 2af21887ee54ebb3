import { type BaseInteraction, GuildMember, PermissionFlagsBits as Permission, type User } from 'discord.js';
import type { Actor } from '../engine/actions.ts';
import { tidy } from '../engine/text.ts';
import type { Place } from '../store/games.ts';
import { dmServer } from '../store/shards.ts';

/** As the server shows it, less anything invisible. */
export function displayName(user: User, member: GuildMember | { nick?: string | null } | null): string {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return tidy(nickname ?? user.displayName) || user.username;
}

export function actorOf({ user, member, memberPermissions }: BaseInteraction): Actor {
  const moderator = memberPermissions?.has(Permission.ManageMessages) ?? false;
  return { id: user.id, name: displayName(user, member), moderator };
}

export function placeOf(interaction: BaseInteraction): Place {
  const { channelId, guildId, user, appPermissions } = interaction;
  if (!guildId)
    return { kind: 'dm', channelId: channelId ?? user.id, serverId: dmServer(user.id), canAttach: true, canPost: true };
  // Which of the two it takes depends on the kind of channel, which is not kept. A wrong guess costs one refusal.
  const canSend = appPermissions.any(Permission.SendMessages | Permission.SendMessagesInThreads);
  return {
    kind: 'server',
    channelId: channelId ?? guildId,
    serverId: guildId,
    canAttach: appPermissions.has(Permission.AttachFiles),
    canPost: canSend && appPermissions.has(Permission.ViewChannel | Permission.EmbedLinks),
  };
}

export function managesServer({ memberPermissions }: BaseInteraction): boolean {
  return memberPermissions?.has(Permission.ManageGuild) ?? false;
}

export function hasRole({ member }: BaseInteraction, roleId: string): boolean {
  return member instanceof GuildMember ? member.roles.cache.has(roleId) : (member?.roles.includes(roleId) ?? false);
}

import type { Channel, Role, Server, User } from './model.ts';
import { channelPayload, rolePayload, serverPayload } from './payloads.ts';
import { bitsOf, type Permission } from './permissions.ts';
import { nthServerId } from './snowflakes.ts';
import type { ChannelState, ServerState, State } from './state.ts';

export function findServer(state: State, { id, name }: Server): ServerState {
  const home = state.servers.get(id);
  if (!home) throw new Error(`There is no server ${name}`);
  return home;
}

export function findChannel(state: State, { id, name }: Channel): ChannelState {
  const place = state.channels.get(id);
  if (!place) throw new Error(`There is no channel ${name}`);
  return place;
}

export function addUser(state: State, name: string, permissions: readonly Permission[]): User {
  const user = { id: state.nextId(), name, bot: false };
  state.permissions.set(user.id, bitsOf(permissions));
  state.users.set(user.id, user);
  return user;
}

export function addServer(state: State, name: string): Server {
  const server = { id: nthServerId(state.servers.size), name };
  const home: ServerState = {
    server,
    bot: 'removed',
    channels: new Set(),
    roles: [],
    members: new Map(),
    openCommands: new Set(),
  };
  state.servers.set(server.id, home);
  setPresence(state, home, 'present');
  return server;
}

export function setPresence(state: State, home: ServerState, presence: ServerState['bot']): void {
  if (home.bot === presence) return;
  const { id } = home.server;
  if (presence === 'present') {
    const unavailable = home.bot === 'outage' ? false : undefined;
    home.bot = presence;
    state.dispatch('GUILD_CREATE', id, () => ({ ...serverPayload(state, home), unavailable }));
    return;
  }
  home.bot = presence;
  if (presence === 'removed') state.commands.delete(id);
  state.dispatch('GUILD_DELETE', id, () => (presence === 'outage' ? { id, unavailable: true } : { id }));
}

export function addRole(state: State, { server, roles }: ServerState, name: string): Role {
  const role = { id: state.nextId(), name, serverId: server.id };
  roles.push(role);
  state.dispatch('GUILD_ROLE_CREATE', server.id, () => ({ guild_id: server.id, role: rolePayload(role) }));
  return role;
}

function tell(state: State, place: ChannelState, verb: 'CREATE' | 'UPDATE' | 'DELETE'): void {
  if (!place.home) return;
  const event = `${place.parent ? 'THREAD' : 'CHANNEL'}_${verb}`;
  state.dispatch(event, place.channel.serverId, () => channelPayload(state, place));
}

export function addChannel(
  state: State,
  name: string,
  where: Pick<ChannelState, 'home' | 'parent' | 'recipient'>,
): Channel {
  const { home, parent } = where;
  const kind = parent ? 'thread' : home ? 'text' : 'dm';
  const channel: Channel = { id: state.nextId(), name, kind, serverId: home?.server.id, parentId: parent?.channel.id };
  const place = { ...where, channel, messages: new Map(), archived: false, locked: false };
  state.channels.set(channel.id, place);
  home?.channels.add(place);
  tell(state, place, 'CREATE');
  return channel;
}

export function openDm(state: State, user: User): Channel {
  const existing = [...state.channels.values()].find((place) => place.recipient?.id === user.id);
  return existing?.channel ?? addChannel(state, user.name, { recipient: user });
}

/** A channel takes its threads with it, and Discord sends no event for them. */
export function deleteChannel(state: State, place: ChannelState): void {
  const threads = [...(place.home?.channels ?? [])].filter((other) => other.parent === place);
  for (const gone of [place, ...threads]) {
    state.channels.delete(gone.channel.id);
    gone.home?.channels.delete(gone);
    for (const message of gone.messages.values()) {
      for (const file of message.attachments) state.files.delete(file.id);
      state.watchers.announce({ type: 'messageDeleted', message });
    }
    gone.messages.clear();
  }
  tell(state, place, 'DELETE');
}

export function setThread(state: State, place: ChannelState, to: { archived?: boolean; locked?: boolean }): void {
  if (!place.parent) throw new Error(`${place.channel.name} is not a thread`);
  place.archived = to.archived ?? place.archived;
  place.locked = to.locked ?? place.locked;
  tell(state, place, 'UPDATE');
}

export function setBotPermissions(state: State, place: ChannelState, permissions?: readonly Permission[]): void {
  place.botPermissions = permissions && bitsOf(permissions);
  tell(state, place, 'UPDATE');
}

import type { Actor, Permission, StandIn } from '../standin/index.ts';
import type { Cast, Seat } from './protocol.ts';

const PLAYERS: { name: string; title: string; permissions: Permission[]; host?: true }[] = [
  { name: 'Otter', title: 'Manager and moderator', permissions: ['ManageGuild', 'ManageMessages'], host: true },
  { name: 'Puffin', title: 'Member', permissions: [] },
  { name: 'Gecko', title: 'Member', permissions: [] },
];

/** Makes the playground's server, with its channels and its players. */
export function assembleCast(discord: StandIn): Cast {
  const server = discord.addServer('Game Night');
  const hosts = discord.addRole(server, 'Hosts');
  const players = PLAYERS.map(({ name, title, permissions, host }) => {
    const user = discord.addUser(name);
    discord.setMember(server, user, { permissions, roles: host ? [hosts] : [] });
    return { ...user, title };
  });
  const channels = ['game-night', 'practice'].map((name) => discord.addChannel(server, name));
  // Discord gives the role that everyone has the server's own id.
  const everyone = { id: server.id, name: 'everyone', serverId: server.id };
  return { bot: discord.bot, players, channels, roles: [hosts, everyone] };
}

export function actorAt(discord: StandIn, cast: Cast, seat: Partial<Seat>): Actor | undefined {
  const player = cast.players.find(({ name }) => name === seat.player);
  const channel = cast.channels.find(({ name }) => name === seat.channel);
  return player && channel && discord.as({ id: player.id, name: player.name, bot: false }, channel);
}

/** A first visit, or a mistyped address, gets the first player or channel. */
export function nearestSeat({ players, channels }: Cast, wanted: URLSearchParams): Partial<Seat> {
  const nearest = (among: { name: string }[], key: keyof Seat): string | undefined =>
    (among.find(({ name }) => name === wanted.get(key)) ?? among[0])?.name;
  return { player: nearest(players, 'player'), channel: nearest(channels, 'channel') };
}

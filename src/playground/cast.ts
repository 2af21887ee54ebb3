import type { Permission, Person, StandIn } from '../standin/index.ts';
import type { Cast, Vantage } from './protocol.ts';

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

export function personAt(discord: StandIn, cast: Cast, vantage: Partial<Vantage>): Person | undefined {
  const player = cast.players.find(({ name }) => name === vantage.player);
  const channel = cast.channels.find(({ name }) => name === vantage.channel);
  return player && channel && discord.as({ id: player.id, name: player.name, bot: false }, channel);
}

/** A first visit, or a mistyped address, gets the first player or channel. */
export function nearestVantage({ players, channels }: Cast, wanted: URLSearchParams): Partial<Vantage> {
  const nearest = (among: { name: string }[], key: keyof Vantage): string | undefined =>
    (among.find(({ name }) => name === wanted.get(key)) ?? among[0])?.name;
  return { player: nearest(players, 'player'), channel: nearest(channels, 'channel') };
}

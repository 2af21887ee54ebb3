import type { Cast, Vantage } from '../protocol.ts';
import { addressOf } from './connection.ts';
import { type Child, h } from './dom.ts';
import { avatar } from './message.ts';

/** Each vantage is a link, so that it can also be opened in a second tab. */
export function drawSidebar({ bot, channels, players }: Cast, vantage: Vantage): HTMLElement {
  const to = (change: Partial<Vantage>, ...inside: Child[]): HTMLElement => {
    const href = addressOf({ ...vantage, ...change });
    return h('a', { href, 'aria-current': href === addressOf(vantage) && 'true' }, inside);
  };
  const group = (name: string, links: Child): HTMLElement =>
    h('div', { role: 'group', 'aria-label': name }, h('h2', {}, name), links);
  return h(
    'nav',
    { id: 'sidebar', 'aria-label': 'Channels and players' },
    h('div', { class: 'brand' }, avatar(bot), h('span', {}, h('b', {}, bot.name), h('small', {}, 'Playground'))),
    group(
      'Channels',
      channels.map(({ name }) => to({ channel: name }, `# ${name}`)),
    ),
    group(
      'Play as',
      players.map((player) =>
        to({ player: player.name }, avatar(player), h('span', {}, player.name, h('small', {}, player.title))),
      ),
    ),
    h('p', {}, 'Open a player in a second tab to play side by side. Games last until the playground stops.'),
  );
}

import type { Act, Cast, News, Outcome } from '../protocol.ts';
import { Channel } from './channel.ts';
import { Composer } from './composer.ts';
import { addressOf, connect, send } from './connection.ts';
import { byId, morph, targetOf } from './dom.ts';
import { kept } from './keepsakes.ts';
import { openModal } from './modal.ts';
import { drawSeats } from './seats.ts';
import { runCountdowns } from './time.ts';
import { drawWelcome } from './welcome.ts';

const seats = byId('seats', HTMLElement);
const welcome = byId('welcome', HTMLElement);
const status = byId('connection', HTMLElement);
const channel = new Channel(act);
const composer = new Composer(act);
let cast: Cast | undefined;

async function act(deed: Act): Promise<Outcome> {
  if (deed.type === 'run' || deed.type === 'say') channel.toBottom();
  const address = location.search;
  const outcome = await send(deed);
  if (outcome.form && cast && location.search === address) openModal(outcome.form, {}, cast, act);
  return outcome;
}

function hear(news: News): void {
  if (news.type === 'welcome') sitDown(news);
  if (news.type === 'message') channel.show({ message: news.message });
  if (news.type === 'deleted') channel.remove(news.id);
  if ('commands' in news) {
    composer.learn(news.commands);
    welcome.replaceChildren(...drawWelcome(composer.commands, run));
  }
  welcome.hidden = !channel.isEmpty;
}

function sitDown({ seat, messages, cast: everyone }: Extract<News, { type: 'welcome' }>): void {
  const isFirstVisit = !cast;
  cast = everyone;
  history.replaceState(null, '', addressOf(seat));
  document.title = `${seat.player} in #${seat.channel} · ${cast.bot.name} playground`;
  byId('channel', HTMLElement).textContent = `# ${seat.channel}`;
  status.textContent = '';
  morph(seats, drawSeats(cast, seat));
  channel.reset(cast, seat.player, messages);
  composer.reset(cast, `Type / for commands, as ${seat.player}`);
  // On a phone, focus would raise the keyboard over the page.
  if (isFirstVisit && matchMedia('(pointer: fine)').matches) composer.focus();
  const open = kept('form');
  if (open) openModal(open.form, open.fields, cast, act);
}

function run(line: string): void {
  composer.write(line);
  void composer.submit();
}

function follow(): void {
  connect(hear, () => {
    status.textContent = 'The playground has stopped. Waiting for it…';
  });
}

seats.addEventListener('click', (event) => {
  const address = targetOf(event, 'a')?.getAttribute('href');
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (address === location.search) return;
  history.replaceState(null, '', address);
  composer.pause();
  follow();
});

addEventListener('keydown', (event) => {
  if (event.key === '/' && !event.ctrlKey && !event.metaKey && !targetOf(event, 'input, dialog, .menu'))
    composer.focus();
});

follow();
runCountdowns();

import type { Cast, Deed, News, Outcome } from '../protocol.ts';
import { Composer } from './composer.ts';
import { addressOf, connect, send } from './connection.ts';
import { byId, targetOf } from './dom.ts';
import { kept } from './keepsakes.ts';
import { MessageList } from './message-list.ts';
import { closeModal, openModal } from './modal.ts';
import { labelOf, Sidebar } from './sidebar.ts';
import { runCountdowns, setLocale } from './time.ts';
import { drawWelcome } from './welcome.ts';

const welcome = byId('welcome', HTMLElement);
const status = byId('connection', HTMLElement);
const list = new MessageList(act);
const composer = new Composer(act);
const sidebar = new Sidebar(act);
let cast: Cast | undefined;

async function act(deed: Deed): Promise<Outcome> {
  if (deed.type === 'run' || deed.type === 'say') list.toBottom();
  const address = location.search;
  const outcome = await send(deed);
  if (outcome.form && cast && location.search === address) openModal(outcome.form, {}, cast, act);
  return outcome;
}

function hear(news: News): void {
  if ('cast' in news) {
    sidebar.draw(news.cast, news.vantage);
    setLocale(news.cast.players.find(({ name }) => name === news.vantage.player)?.locale);
  }
  if (news.type === 'welcome') arrive(news);
  if (news.type === 'message') list.show({ message: news.message });
  if (news.type === 'deleted') list.remove(news.id);
  if ('commands' in news) {
    composer.learn(news.commands);
    welcome.replaceChildren(...drawWelcome(composer.commands, run));
  }
  welcome.hidden = !list.isEmpty;
}

function arrive({ vantage, messages, cast: everyone }: Extract<News, { type: 'welcome' }>): void {
  const isFirstVisit = !cast;
  cast = everyone;
  const linked = location.hash.slice(1);
  const label = labelOf(cast.chats, vantage);
  history.replaceState(null, '', addressOf(vantage));
  document.title = `${vantage.player} in ${label.replace('# ', '#')} · ${cast.bot.name} playground`;
  byId('channel', HTMLElement).textContent = label;
  status.textContent = '';
  list.reset(cast, vantage.player, messages);
  list.reveal(linked);
  composer.reset(cast, `Type / for commands, as ${vantage.player}`);
  // On a phone, focus would raise the keyboard over the page.
  if (isFirstVisit && matchMedia('(pointer: fine)').matches) composer.focus();
  const open = kept('form');
  if (open) openModal(open.form, open.fields, cast, act);
  else closeModal();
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

function move(): void {
  composer.pause();
  follow();
}

addEventListener('click', (event) => {
  const link = targetOf(event, 'a[href^="?"]');
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.search === location.search) return list.reveal(link.hash.slice(1));
  history.pushState(null, '', link.href);
  move();
});
addEventListener('popstate', move);

addEventListener('keydown', (event) => {
  if (event.key === '/' && !event.ctrlKey && !event.metaKey && !targetOf(event, 'input, dialog, .menu'))
    composer.focus();
});

follow();
runCountdowns();

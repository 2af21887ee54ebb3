import type { Cast, Deed, News, Outcome } from '../protocol.ts';
import { Composer } from './composer.ts';
import { addressOf, connect, send } from './connection.ts';
import { byId, morph, targetOf } from './dom.ts';
import { kept } from './keepsakes.ts';
import { MessageList } from './message-list.ts';
import { openModal } from './modal.ts';
import { drawSidebar } from './sidebar.ts';
import { runCountdowns } from './time.ts';
import { drawWelcome } from './welcome.ts';

const sidebar = byId('sidebar', HTMLElement);
const welcome = byId('welcome', HTMLElement);
const status = byId('connection', HTMLElement);
const list = new MessageList(act);
const composer = new Composer(act);
let cast: Cast | undefined;

async function act(deed: Deed): Promise<Outcome> {
  if (deed.type === 'run' || deed.type === 'say') list.toBottom();
  const address = location.search;
  const outcome = await send(deed);
  if (outcome.form && cast && location.search === address) openModal(outcome.form, {}, cast, act);
  return outcome;
}

function hear(news: News): void {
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
  history.replaceState(null, '', addressOf(vantage));
  document.title = `${vantage.player} in #${vantage.channel} · ${cast.bot.name} playground`;
  byId('channel', HTMLElement).textContent = `# ${vantage.channel}`;
  status.textContent = '';
  morph(sidebar, drawSidebar(cast, vantage));
  list.reset(cast, vantage.player, messages);
  composer.reset(cast, `Type / for commands, as ${vantage.player}`);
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

sidebar.addEventListener('click', (event) => {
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

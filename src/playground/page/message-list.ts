import type { Cast, Deed, Outcome, ShownMessage } from '../protocol.ts';
import { defaultsOf, findSelect } from './components.ts';
import { byId, morph, targetOf } from './dom.ts';
import { Menu } from './menu.ts';
import { drawMessage, type Listed } from './message.ts';

const NEAR_BOTTOM = 24;

/** The messages on show, and the use of their controls. */
export class MessageList {
  readonly #list = byId('messages', HTMLElement);
  readonly #scroller = byId('scroller', HTMLElement);
  readonly #entries = new Map<string, Listed & { element: HTMLElement }>();
  readonly #act: (act: Deed) => Promise<Outcome>;
  #draw: ((entry: Listed) => HTMLElement) | undefined;
  #menu: Menu | undefined;
  #following = true;
  #lastTop = 0;

  constructor(act: (act: Deed) => Promise<Outcome>) {
    this.#act = act;
    this.#list.addEventListener('click', (event) => this.#onClick(event));
    this.#scroller.addEventListener('scroll', () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
      // Growth alone also leaves a gap at the bottom; only moving up means that the reader has left it.
      this.#following =
        scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM || (this.#following && scrollTop >= this.#lastTop);
      this.#lastTop = scrollTop;
    });
    const resizes = new ResizeObserver(() => this.#following && this.toBottom());
    for (const element of [this.#scroller, this.#list]) resizes.observe(element);
  }

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  reset(cast: Cast, player: string, messages: ShownMessage[]): void {
    const viewer = cast.players.find(({ name }) => name === player);
    this.#draw = (entry) => drawMessage(entry, cast, viewer?.id);
    this.#menu?.close();
    this.#entries.clear();
    this.#list.replaceChildren();
    for (const message of messages) this.show({ message });
    this.toBottom();
  }

  show(entry: Listed): void {
    const next = this.#draw?.(entry);
    if (!next) return;
    const { id, privateTo } = entry.message;
    const element = this.#entries.get(id)?.element;
    this.#entries.set(id, { ...entry, element: element ?? next });
    if (!element) {
      this.#list.append(next);
      // A private reply answers what this player just did, wherever they have scrolled to.
      if (privateTo) this.toBottom();
      return;
    }
    const hadFocus = element.contains(document.activeElement);
    morph(element, next);
    // Not the next control, which a key on its way would press by accident. Tab leads there.
    if (hadFocus && !element.contains(document.activeElement)) element.focus({ preventScroll: true });
    this.#changed();
  }

  remove(id: string): void {
    const element = this.#entries.get(id)?.element;
    if (element?.contains(document.activeElement)) this.focusLatest();
    element?.remove();
    this.#entries.delete(id);
    this.#changed();
  }

  toBottom(): void {
    this.#following = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#lastTop = this.#scroller.scrollTop;
  }

  /** Scrolls to a message that a link names, if it is here. */
  reveal(id: string): void {
    const element = this.#entries.get(id)?.element;
    if (!element) return;
    this.#following = false;
    element.scrollIntoView({ block: 'end' });
    element.focus({ preventScroll: true });
    element.animate({ backgroundColor: ['#7347e04d', 'transparent'] }, 2000);
  }

  /** The newest message that has controls. */
  focusLatest(): void {
    const entries = [...this.#entries.values()];
    entries.findLast(({ element }) => element.querySelector('[data-control]'))?.element.focus({ preventScroll: true });
  }

  #messageAround(control: HTMLElement): ShownMessage | undefined {
    return this.#entries.get(control.closest('article')?.dataset.key ?? '')?.message;
  }

  /** At once, or the scroll that a shrinking message causes would pass for the reader moving up. */
  #changed(): void {
    if (this.#following) this.toBottom();
    this.#refreshMenu();
  }

  #refreshMenu(): void {
    const menu = this.#menu;
    if (!menu?.isOpen) return;
    const select = findSelect(this.#messageAround(menu.anchor)?.components ?? [], menu.anchor.dataset.control);
    if (select && !select.disabled) return void menu.update(select);
    menu.close();
    if (document.activeElement === document.body) this.focusLatest();
  }

  #onClick(event: Event): void {
    const button = targetOf(event, 'button');
    const message = button && this.#messageAround(button);
    if (!button || !message) return;
    const messageId = message.id;
    const { control } = button.dataset;
    const select = findSelect(message.components, control);
    if (control === undefined) void this.#use({ type: 'dismiss', messageId });
    else if (!select) void this.#use({ type: 'click', messageId, control });
    else if (this.#menu?.isOpen && this.#menu.anchor === button) this.#menu.close();
    else {
      this.#menu?.close();
      // An edit may give the select a new id while it is open.
      this.#menu = new Menu(button, select, defaultsOf(select), (values) =>
        this.#use({ type: 'choose', messageId, control: button.dataset.control ?? control, values }),
      );
    }
  }

  async #use(act: Extract<Deed, { messageId: string }>): Promise<void> {
    const { failure } = await this.#act(act);
    const entry = this.#entries.get(act.messageId);
    if (entry && entry.failure !== failure) this.show({ message: entry.message, failure });
  }
}

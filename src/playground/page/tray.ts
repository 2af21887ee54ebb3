import { byId, h, targetOf } from './dom.ts';
import type { Proposal, Suggestion } from './suggestions.ts';

/** The list of suggestions above the message box. The focus stays in the box. */
export class Tray {
  readonly #element = byId('tray', HTMLElement);
  readonly #list = byId('suggestions', HTMLElement);
  readonly #input: HTMLInputElement;
  #suggestions: Suggestion[] = [];
  #at = -1;

  constructor(input: HTMLInputElement, take: (suggestion: Suggestion) => void) {
    this.#input = input;
    this.#element.addEventListener('mousedown', (event) => event.preventDefault());
    this.#list.addEventListener('click', (event) => {
      const suggestion = this.#suggestions[Number(targetOf(event, '[role=option]')?.dataset.at)];
      if (suggestion) take(suggestion);
    });
  }

  get highlighted(): Suggestion | undefined {
    return this.#suggestions[this.#at];
  }

  get first(): Suggestion | undefined {
    return this.#suggestions[0];
  }

  show(offer: Proposal | null): void {
    this.#suggestions = offer?.suggestions ?? [];
    this.#element.hidden = !offer;
    this.#input.ariaExpanded = String(this.#suggestions.length > 0);
    byId('hint', HTMLElement).replaceChildren(h('b', {}, offer?.title), offer?.detail ?? '');
    const rows = this.#suggestions.map(({ label, detail }, at) =>
      h('div', { id: `suggestion-${at}`, role: 'option', 'data-at': at }, h('span', {}, label), h('small', {}, detail)),
    );
    this.#list.replaceChildren(...rows);
    this.#highlight(offer?.unfinished ? 0 : -1);
  }

  move(step: 1 | -1): void {
    const { length } = this.#suggestions;
    this.#highlight(this.#at < 0 && step < 0 ? length - 1 : (this.#at + step + length) % length);
  }

  #highlight(at: number): void {
    this.#at = at;
    for (const [index, row] of [...this.#list.children].entries()) row.ariaSelected = String(index === at);
    const row = this.#list.children[at];
    row?.scrollIntoView({ block: 'nearest' });
    if (row) this.#input.setAttribute('aria-activedescendant', row.id);
    else this.#input.removeAttribute('aria-activedescendant');
  }
}

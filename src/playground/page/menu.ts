import type { Select } from '../../standin/index.ts';
import { captionOf } from './components.ts';
import { h, morph, targetOf } from './dom.ts';

const MARGIN = 8;
const TALLEST = 320;
/** As in the style sheet. */
const GRID_COLUMNS = 7;
const DOUBLE_TAP_MS = 500;

/** Takes the second half of a double tap, which would otherwise land on whatever the list was covering. */
function shield({ left, top, width, height }: DOMRect, within: HTMLElement): void {
  const cover = h('div', { class: 'shield' });
  Object.assign(cover.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  cover.onmousedown = (event) => event.preventDefault();
  within.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/** Single letters go in a grid, which leaves the message above in sight. */
const isGrid = ({ options }: Select): boolean =>
  options.every(({ label, description }) => label.length === 1 && !description);

/** A select's open list. It lives outside the message, so that an edit leaves it open. */
export class Menu {
  readonly anchor: HTMLElement;
  readonly #element = h('div', { class: 'menu' });
  readonly #closed = new AbortController();
  readonly #choose: (values: string[]) => void;
  #select: Select;
  #picked: string[];
  #active: string | undefined;

  constructor(anchor: HTMLElement, select: Select, picked: string[], choose: (values: string[]) => void) {
    this.anchor = anchor;
    this.#select = select;
    this.#picked = picked;
    this.#active = picked[0];
    this.#choose = choose;
    (anchor.closest('dialog') ?? document.body).append(this.#element);
    this.update(select);
    this.#element.querySelector<HTMLElement>('[role=listbox]')?.focus({ preventScroll: true });

    const { signal } = this.#closed;
    this.#element.addEventListener('keydown', (event) => this.#onKey(event));
    this.#element.addEventListener('click', (event) => {
      const area = this.#element.getBoundingClientRect();
      if (targetOf(event, '.done')) this.#finish();
      else this.#toggle(targetOf(event, '[role=option]')?.dataset.key);
      if (!this.isOpen) shield(area, anchor.closest('dialog') ?? document.body);
    });
    addEventListener('pointerdown', (event) => this.#onPress(event), { signal });
    addEventListener('resize', () => this.#place(), { signal });
    addEventListener('scroll', (event) => targetOf(event, '.menu') ?? this.#place(), { signal, capture: true });
  }

  get isOpen(): boolean {
    return !this.#closed.signal.aborted;
  }

  update(select: Select): void {
    const values = select.options.map(({ value }) => value);
    this.#select = select;
    this.#picked = this.#picked.filter((value) => values.includes(value));
    this.#active = values.find((value) => value === this.#active) ?? values[0];
    this.#draw();
    this.#place();
  }

  close(): void {
    if (this.#element.contains(document.activeElement)) this.anchor.focus({ preventScroll: true });
    this.#closed.abort();
    this.#element.remove();
  }

  #draw(): void {
    const { options, placeholder = 'Options', min_values: least = 1, max_values: most = 1 } = this.#select;
    const rows = options.map((option, at) =>
      h(
        'div',
        {
          id: `option-${at}`,
          role: 'option',
          class: option.value === this.#active && 'active',
          'data-key': option.value,
          'aria-selected': String(this.#picked.includes(option.value)),
        },
        h('span', {}, captionOf(option)),
        option.description && h('small', {}, option.description),
      ),
    );
    const list = {
      class: isGrid(this.#select) && 'grid',
      role: 'listbox',
      tabindex: 0,
      'aria-label': placeholder,
      'aria-multiselectable': String(most > 1),
      'aria-activedescendant': rows.find((row) => row.className)?.id,
    };
    const { length } = this.#picked;
    const done = h('button', { type: 'button', class: 'done button primary', disabled: length < least }, 'Done');
    const tally = most > 1 && h('footer', {}, `${length} of ${most} picked`, done);
    const next = h('div', { class: 'menu' }, h('div', list, rows), tally);
    next.style.cssText = this.#element.style.cssText;
    morph(this.#element, next);
  }

  #place(): void {
    const { left, top, bottom, width } = this.anchor.getBoundingClientRect();
    const below = innerHeight - bottom;
    this.#element.style.width = `${width}px`;
    const wanted = [...this.#element.children].reduce((height, part) => height + part.scrollHeight, MARGIN);
    const drops = below >= Math.min(top, TALLEST, wanted);
    Object.assign(this.#element.style, {
      left: `${left}px`,
      top: drops ? `${bottom + 4}px` : 'auto',
      bottom: drops ? 'auto' : `${innerHeight - top + 4}px`,
      maxHeight: `${Math.min(TALLEST, (drops ? below : top) - MARGIN)}px`,
    });
  }

  #toggle(value: string | undefined): void {
    if (value === undefined) return;
    const most = this.#select.max_values ?? 1;
    const others = most > 1 ? this.#picked.filter((each) => each !== value) : [];
    this.#picked = most > 1 && this.#picked.includes(value) ? others : [...others, value].slice(-most);
    this.#active = value;
    if (this.#picked.length === most) this.#finish();
    else this.#draw();
  }

  #finish(): void {
    this.close();
    if (this.#picked.length >= (this.#select.min_values ?? 1)) this.#choose(this.#picked);
  }

  #onPress({ target }: Event): void {
    if (target instanceof Node && !this.#element.contains(target) && !this.anchor.contains(target)) this.close();
  }

  #onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    const inList = targetOf(event, '[role=listbox]');
    if (ctrlKey || metaKey) return;
    if (key === 'Tab') {
      const toDone = inList && !shiftKey && this.#element.querySelector('.done:enabled');
      if (!toDone) this.close();
      return;
    }
    if (key === 'Escape') this.close();
    else if (!inList) return;
    else if (key === 'Enter' || key === ' ') this.#toggle(this.#active);
    else if (!this.#move(key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** By arrow, or by an option's first letter. */
  #move(key: string): boolean {
    const { options } = this.#select;
    const at = options.findIndex(({ value }) => value === this.#active);
    const [before, after] = [at - 1, (at + 1) % options.length];
    const inColumn = (to: number): number => (options[to] ? to : at);
    const [up, down] = isGrid(this.#select) ? [at - GRID_COLUMNS, at + GRID_COLUMNS].map(inColumn) : [before, after];
    const step = { ArrowUp: up, ArrowLeft: before, ArrowDown: down, ArrowRight: after, Home: 0, End: -1 }[key];
    const inTurn = [...options.slice(at + 1), ...options];
    const next =
      step === undefined
        ? inTurn.find(({ label }) => label.charAt(0).toLowerCase() === key.toLowerCase())
        : options.at(step);
    if (!next) return false;
    this.#active = next.value;
    this.#draw();
    this.#element.querySelector('.active')?.scrollIntoView({ block: 'nearest' });
    return true;
  }
}

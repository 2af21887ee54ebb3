import type { Command } from '../../standin/index.ts';
import type { Cast, Deed, Outcome, SentFile } from '../protocol.ts';
import {
  labelled,
  missingOption,
  optionsOf,
  type Runnable,
  readLine,
  runnables,
  type Surroundings,
} from './command-line.ts';
import { encode } from './connection.ts';
import { byId } from './dom.ts';
import { keep, kept } from './keepsakes.ts';
import { continued, type Suggestion, suggest } from './suggestions.ts';
import { Tray } from './tray.ts';

/** The message box: chat, or a command with its options. */
export class Composer {
  readonly #input = byId('line', HTMLInputElement);
  readonly #upload = byId('upload', HTMLInputElement);
  readonly #problem = byId('problem', HTMLElement);
  readonly #tray = new Tray(this.#input, (suggestion) => this.#take(suggestion));
  readonly #files = new Map<string, SentFile>();
  readonly #act: (act: Deed) => Promise<Outcome>;
  #commands: Runnable[] = [];
  #around: Surroundings | undefined;

  constructor(act: (act: Deed) => Promise<Outcome>) {
    this.#act = act;
    this.#input.addEventListener('input', (event) => this.#typed(event));
    this.#input.addEventListener('focus', () => this.#offer());
    this.#input.addEventListener('blur', () => this.#tray.show(null));
    this.#input.addEventListener('keydown', (event) => this.#onKey(event));
    byId('slash', HTMLElement).addEventListener('click', () => this.write('/'));
    byId('composer', HTMLElement).addEventListener('submit', (event) => {
      event.preventDefault();
      void this.submit();
    });
  }

  get commands(): readonly Runnable[] {
    return this.#commands;
  }

  reset(cast: Cast, placeholder: string): void {
    this.#around = { cast, files: this.#files };
    this.#input.placeholder = placeholder;
    this.#input.value = kept('line') ?? '';
    this.#input.disabled = false;
    this.#problem.textContent = '';
  }

  /** Until the next vantage's own line is in it. */
  pause(): void {
    this.#input.disabled = true;
  }

  learn(commands: Command[]): void {
    this.#commands = runnables(commands);
    void this.#offer();
  }

  focus(): void {
    this.#input.focus();
  }

  write(text: string): void {
    this.#input.value = text;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#changed();
  }

  async submit(): Promise<void> {
    const text = this.#input.value;
    const act = this.#read(text.trim());
    if (!act) return;
    this.write('');
    // A phone's keyboard would cover the answer.
    if (act.type === 'run' && matchMedia('(pointer: coarse)').matches) this.#input.blur();
    const { failure } = await this.#act(act);
    if (!failure) return;
    if (this.#input.value === '') this.write(text);
    this.#problem.textContent = failure;
  }

  /** Null, with the reason on show, if the line cannot be sent yet. */
  #read(text: string): Deed | null {
    if (!text || !this.#around) return null;
    if (!text.startsWith('/')) return { type: 'say', text };
    const line = readLine(text, this.#commands);
    if (!line) return this.#refuse('This player has no such command. Type / to see the list.');
    const { options, problem } = optionsOf(line, this.#around);
    if (problem) return this.#refuse(problem);
    const missing = missingOption(line);
    if (!missing) return { type: 'run', command: line.command.name, options };
    const next = continued(text, this.#commands);
    this.write(next);
    return next === text ? this.#refuse(`${missing.name} is required.`) : null;
  }

  #refuse(reason: string): null {
    this.#problem.textContent = reason;
    return null;
  }

  #typed(event: Event): void {
    const { value, selectionStart } = this.#input;
    const isAdding = event instanceof InputEvent && !event.isComposing && !event.inputType.startsWith('delete');
    const named = isAdding && selectionStart === value.length ? labelled(value, this.#commands) : value;
    if (named !== value) this.#input.value = named;
    this.#changed();
  }

  #changed(): void {
    this.#problem.textContent = '';
    keep('line', this.#input.value);
    void this.#offer();
  }

  async #offer(): Promise<void> {
    const text = this.#input.value;
    const around = this.#around;
    const isCurrent = (): boolean => this.#input.value === text && document.activeElement === this.#input;
    if (!around || !isCurrent()) return;
    this.#tray.show(suggest(text, this.#commands, around));

    const line = readLine(text, this.#commands);
    const last = line?.given.at(-1);
    if (!line || !last?.option.autocomplete) return;
    const focused = last.option.name;
    const options = { ...optionsOf(line, around).options, [focused]: last.text };
    const { choices } = await this.#act({ type: 'autocomplete', command: line.command.name, focused, options });
    if (isCurrent()) this.#tray.show(suggest(text, this.#commands, around, choices));
  }

  #take({ line, wantsFile }: Suggestion): void {
    if (!wantsFile) return void this.write(continued(line, this.#commands));
    this.#upload.value = '';
    this.#upload.onchange = () => {
      const [file] = this.#upload.files ?? [];
      if (!file) return;
      encode(file).then(
        (sent) => this.#attach(line, sent),
        ({ message }) => this.#refuse(message),
      );
    };
    this.#upload.click();
  }

  #attach(line: string, file: SentFile): void {
    const name = file.name.replace(/[\s:]/g, '_');
    this.#files.set(name, file);
    this.write(continued(`${line}${name} `, this.#commands));
  }

  #onKey(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const { highlighted, first } = this.#tray;
    if (isComposing || !first) return;
    if (key === 'Escape') this.#tray.show(null);
    else if (key === 'ArrowDown' || key === 'ArrowUp') this.#tray.move(key === 'ArrowDown' ? 1 : -1);
    else if (key === 'Tab' && !shiftKey) this.#take(highlighted ?? first);
    else if (key === 'Enter' && highlighted) this.#take(highlighted);
    else return;
    event.preventDefault();
  }
}

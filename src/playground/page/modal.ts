import type { ModalInput, Select } from '../../standin/index.ts';
import type { Cast, Deed, Fields, Form, Outcome } from '../protocol.ts';
import { absentMenu, captionOf, defaultsOf, selectButton } from './components.ts';
import { encode } from './connection.ts';
import { byId, type Child, h, morph } from './dom.ts';
import { keep } from './keepsakes.ts';
import { Menu } from './menu.ts';
import { richText } from './rich-text.ts';

type Value = Fields[string];

/** One field's link to its form. */
interface Binding {
  id: string;
  value: Value | undefined;
  set(value: Value): void;
  complain(reason: string): void;
}

const dialog = byId('modal', HTMLDialogElement);
dialog.onclose = () => {
  if (dialog.open) return;
  keep('form', null);
  // Chromium hands the focus back without the caret, so that the message box would take no typing.
  const focused = document.activeElement;
  if (!(focused instanceof HTMLInputElement)) return;
  focused.blur();
  focused.focus();
};

export const closeModal = (): void => dialog.close();

export function openModal(form: Form, fields: Fields, cast: Cast, act: (act: Deed) => Promise<Outcome>): void {
  const problem = h('p', { class: 'failure', role: 'alert' });
  const complain = (reason: string): void => problem.replaceChildren(reason);
  const remember = (): void => {
    const small = Object.entries(fields).filter(([, value]) => !Array.isArray(value) || value.every(isText));
    keep('form', { form, fields: Object.fromEntries(small) });
  };

  const parts = form.modal.components.map((part, at): Child => {
    if (part.type === 10) return richText('text', part.content, cast);
    const { label, description, component } = part;
    const id = `field-${at}`;
    const set = (value: Value): void => {
      fields[component.custom_id] = value;
      remember();
    };
    return h(
      'div',
      { class: 'question' },
      h('label', { id: `${id}-label`, for: id }, label),
      description && h('small', {}, description),
      drawInput(component, { id, value: fields[component.custom_id], set, complain }),
    );
  });

  const cancel = h('button', { type: 'button', class: 'button secondary' }, 'Cancel');
  const submit = h('button', { class: 'button primary' }, 'Submit');
  const title = h('h2', { id: 'modal-title' }, form.modal.title);
  const sheet = h(
    'form',
    { autocomplete: 'off' },
    title,
    parts,
    problem,
    h('footer', { class: 'actions' }, cancel, submit),
  );

  cancel.onclick = closeModal;
  sheet.onsubmit = async (event) => {
    event.preventDefault();
    if (sheet.ariaBusy) return;
    sheet.ariaBusy = 'true';
    const { failure } = await act({ type: 'submit', formId: form.id, fields });
    sheet.ariaBusy = null;
    if (failure) complain(failure);
    else if (sheet.isConnected) closeModal();
  };

  closeModal();
  dialog.replaceChildren(sheet);
  dialog.showModal();
  remember();
}

const isText = (value: unknown): value is string => typeof value === 'string';

/** The numbers are Discord's component types. */
function drawInput(input: ModalInput, binding: Binding): Child {
  const { id, value, set, complain } = binding;
  switch (input.type) {
    case 4: {
      const { style, placeholder, min_length: minlength, max_length: maxlength, required = true } = input;
      const box = h(style === 1 ? 'input' : 'textarea', { id, placeholder, minlength, maxlength, required });
      box.value = isText(value) ? value : (input.value ?? '');
      box.oninput = () => set(box.value);
      return box;
    }
    case 3:
      return dropdown(input, binding);
    case 21:
    case 22:
      return tickList(input.type === 21 ? 'radio' : 'checkbox', input, binding);
    case 23: {
      const box = h('input', { id, type: 'checkbox', checked: Boolean(value ?? input.default) });
      box.onchange = () => set(box.checked);
      return box;
    }
    case 19: {
      const box = h('input', { id, type: 'file', multiple: (input.max_values ?? 1) > 1 });
      box.onchange = () =>
        Promise.all([...(box.files ?? [])].map(encode)).then(set, ({ message }) => complain(message));
      return box;
    }
    default:
      return absentMenu();
  }
}

function pickedIn(input: Pick<Select, 'options'>, value: Value | undefined): string[] {
  return Array.isArray(value) ? value.filter(isText) : defaultsOf(input);
}

function dropdown(select: Select, { id, value, set }: Binding): HTMLElement {
  let picked = pickedIn(select, value);
  let menu: Menu | undefined;
  const draw = (): HTMLElement => Object.assign(selectButton(select, picked), { id });
  const button = draw();
  button.onclick = () => {
    if (menu?.isOpen) return menu.close();
    menu = new Menu(button, select, picked, (values) => {
      picked = values;
      set(values);
      morph(button, draw());
    });
  };
  return button;
}

function tickList(type: string, input: Pick<Select, 'options'>, { id, value, set }: Binding): HTMLElement {
  const picked = pickedIn(input, value);
  const rows = input.options.map((option) => {
    const box = h('input', { type, name: id, value: option.value, checked: picked.includes(option.value) });
    return h('label', {}, box, captionOf(option));
  });
  const list = h('div', { class: 'ticks', role: 'group', 'aria-labelledby': `${id}-label` }, rows);
  list.onchange = () => set([...list.querySelectorAll<HTMLInputElement>(':checked')].map((box) => box.value));
  return list;
}

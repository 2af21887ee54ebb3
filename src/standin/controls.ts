import { type Button, type ModalInput, partsOf, type Select } from './contract/components.ts';
import { ClientRefusal, distinct } from './contract/errors.ts';
import type { Message, Modal, Upload } from './model.ts';
import { checkRange, type Resolving, resolveUpload } from './options.ts';

export type FieldValue = string | boolean | readonly string[] | Upload | readonly Upload[];
export type FieldValues = Readonly<Record<string, FieldValue | undefined>>;

/** A message's buttons and string selects, in reading order. */
export function controlsOf(message: Pick<Message, 'components'>): (Button | Select)[] {
  return partsOf(message.components).filter((part) => part.type === 2 || part.type === 3);
}

const captionOf = (control: Button | Select): string | null | undefined =>
  control.type === 2 ? (control.label ?? control.emoji?.name) : control.placeholder;

function findControl<T extends Button | Select>(controls: T[], name: string): T {
  const control = controls.find((each) => each.custom_id === name) ?? controls.find((each) => captionOf(each) === name);
  if (!control) {
    const offered = controls.map((each) => captionOf(each) ?? each.custom_id).join(', ') || 'none';
    throw new ClientRefusal(`That message has no control "${name}" (it has: ${offered})`);
  }
  if (control.disabled) throw new ClientRefusal(`"${name}" is disabled`);
  if (!control.custom_id) throw new ClientRefusal(`"${name}" is a link, which sends nothing`);
  return control;
}

function pick(name: string, options: Select['options'], given: unknown, min: number, max: number): string[] {
  const values = [given].flat().map((wanted) => {
    const option = options.find((each) => each.value === wanted) ?? options.find((each) => each.label === wanted);
    if (!option) throw new ClientRefusal(`${name} does not offer "${wanted}"`);
    return option.value;
  });
  if (!distinct(values)) throw new ClientRefusal(`${name} cannot have one option picked twice`);
  checkRange(`The number picked in ${name}`, values.length, min, max);
  return values;
}

export function clickData(message: Message, name: string): object {
  const buttons = controlsOf(message).filter((control) => control.type === 2);
  return { component_type: 2, custom_id: findControl(buttons, name).custom_id };
}

export function choiceData(
  message: Message,
  name: string,
  given: string | readonly string[],
): { component_type: 3; custom_id: string; values: string[] } {
  const selects = controlsOf(message).filter((control) => control.type === 3);
  const { custom_id, options, min_values = 1, max_values = 1 } = findControl(selects, name);
  return { component_type: 3, custom_id, values: pick(name, options, given, min_values, max_values) };
}

function fill(form: Resolving, label: string, input: ModalInput, given: FieldValue | undefined): object {
  if (input.type === 23) return { value: Boolean(given ?? input.default) };
  const required = input.required !== false;
  if (input.type === 4) {
    const value = given ?? input.value ?? '';
    if (typeof value !== 'string') throw new ClientRefusal(`${label} must be text`);
    if (required && !value) throw new ClientRefusal(`${label} is required`);
    if (value) checkRange(`The length of ${label}`, [...value].length, input.min_length ?? 0, input.max_length ?? 4000);
    return { value: input.style === 1 ? value.replace(/[\r\n]+/g, ' ') : value };
  }
  const defaults = 'options' in input ? input.options.filter((each) => each.default).map((each) => each.value) : [];
  const picked = [given ?? defaults].flat();
  if (!picked.length) {
    if (required) throw new ClientRefusal(`${label} is required`);
    return input.type === 21 ? { value: null } : { values: [] };
  }
  if (input.type === 21) return { value: pick(label, input.options, picked, 1, 1)[0] };
  if (input.type === 3 || input.type === 22) {
    const most = input.max_values ?? (input.type === 3 ? 1 : input.options.length);
    return { values: pick(label, input.options, picked, input.min_values ?? 1, most) };
  }
  if (input.type !== 19) throw new ClientRefusal('The stand-in cannot fill in a user, role or channel select');
  checkRange(`The number of files in ${label}`, picked.length, input.min_values ?? 1, input.max_values ?? 1);
  return { values: picked.map((file) => resolveUpload(form, label, file, input.file_types)) };
}

export function submissionData(where: Omit<Resolving, 'resolved'>, modal: Modal, values: FieldValues): object {
  const form = { ...where, resolved: {} };
  const given = new Map(Object.entries(values));
  const names = modal.components.flatMap((part) => (part.type === 18 ? [part.label, part.component.custom_id] : []));
  const unknown = [...given.keys()].find((name) => !names.includes(name));
  if (unknown) throw new ClientRefusal(`That modal has no field "${unknown}" (it has: ${names.join(', ')})`);
  const components = modal.components.map((part, at) => {
    const id = part.id ?? 2 * at + 1;
    if (part.type === 10) return { type: 10, id };
    const { type, custom_id } = part.component;
    const filled = fill(form, part.label, part.component, given.get(custom_id) ?? given.get(part.label));
    return { type: 18, id, component: { type, id: part.component.id ?? id + 1, custom_id, ...filled } };
  });
  return { custom_id: modal.custom_id, components, resolved: form.resolved };
}

/** Reads a typed line such as `/wheel start mode:classic` against the registered commands. */
import type { Choice, Command, CommandOption } from '../../standin/index.ts';
import type { Cast, Options, SentFile } from '../protocol.ts';

/** A command that can be run, under its full name. */
export interface Runnable {
  name: string;
  description: string;
  options: CommandOption[];
}

export interface Given {
  option: CommandOption;
  text: string;
  /** Where its text begins in the line. */
  start: number;
  /** It was typed without the option's name. */
  unnamed?: boolean;
}

export interface TypedLine {
  command: Runnable;
  given: Given[];
  /** Words after the command that belong to no option. */
  stray: string;
}

/** What an option's text can name. */
export interface Surroundings {
  cast: Cast;
  files: ReadonlyMap<string, SentFile>;
}

export const TYPES = {
  group: 2,
  text: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  anyone: 9,
  number: 10,
  file: 11,
};

export function runnables(commands: readonly Command[]): Runnable[] {
  const under = (name: string, description: string, options: CommandOption[] = []): Runnable[] =>
    options.some(({ type }) => type <= TYPES.group)
      ? options.flatMap((branch) => under(`${name} ${branch.name}`, branch.description, branch.options))
      : [{ name, description, options }];
  return commands.flatMap(({ name, description = '', options }) => under(name, description, options));
}

export function readLine(line: string, commands: readonly Runnable[]): TypedLine | null {
  for (const command of commands) {
    const [head] = new RegExp(`^/${command.name.replaceAll(' ', ' +')}(?= |$)`, 'i').exec(line) ?? [];
    if (head) return readOptions(line, head.length, command);
  }
  return null;
}

/** A value runs up to the next option's name. An option is named once, so a second `name:` is only text. */
function readOptions(line: string, from: number, command: Runnable): TypedLine {
  const marks: { option: CommandOption; at: number; start: number }[] = [];
  for (const { 0: mark, 1: name, index: at } of line.matchAll(/(?<= )([^\s:]+):/g)) {
    const option = command.options.find((each) => each.name === name?.toLowerCase());
    if (option && !marks.some((each) => each.option === option)) marks.push({ option, at, start: at + mark.length });
  }
  const given = marks.map(({ option, start }, at) => ({
    option,
    start,
    text: line.slice(start, marks[at + 1]?.at).trim(),
  }));
  const stray = line.slice(from, marks[0]?.at).trim();
  const [first, second] = command.options;
  const needsNoName =
    first &&
    (first.required || !second || (isFreeText(first) && !beginsName(stray, command))) &&
    !given.some(({ option }) => option === first);
  if (!stray || !needsNoName) return { command, given, stray };
  return {
    command,
    given: [{ option: first, text: stray, start: line.indexOf(stray, from), unnamed: true }, ...given],
    stray: '',
  };
}

export const isFreeText = ({ type, choices }: CommandOption): boolean => type === TYPES.text && !choices;

const beginsName = (word: string, { options }: Runnable): boolean =>
  options.some(({ name }) => name.startsWith(word.toLowerCase()));

/** Writes in the name of the option that bare words are filling, as Discord's app shows it. */
export function labelled(text: string, commands: readonly Runnable[]): string {
  const line = readLine(text, commands);
  const [first] = line?.given ?? [];
  if (!line || !first?.unnamed || beginsName(first.text, line.command)) return text;
  return `${text.slice(0, first.start)}${first.option.name}:${text.slice(first.start)}`;
}

export function missingOption({ command, given }: TypedLine): CommandOption | undefined {
  return command.options.find((each) => each.required && !given.some(({ option, text }) => option === each && text));
}

/** Everything that an option accepts, if that can be listed. */
export function choicesOf(
  option: CommandOption,
  { players, guests, bot, roles, channels }: Cast,
): Choice[] | undefined {
  const named = (sigil: string, list: { id: string; name: string }[]): Choice[] =>
    list.map(({ id, name }) => ({ name: sigil + name, value: id }));
  switch (option.type) {
    case TYPES.boolean:
      return ['True', 'False'].map((name) => ({ name, value: name.toLowerCase() }));
    case TYPES.user:
      return named('@', [...players, bot, ...guests]);
    case TYPES.role:
      return named('@', roles);
    case TYPES.anyone:
      return named('@', [...players, bot, ...roles, ...guests]);
    case TYPES.channel:
      return named('#', channels);
    default:
      return option.choices;
  }
}

/** People and places are typed by name, and other choices by their value, which is shorter. */
export function spellingOf(option: CommandOption, { name, value }: Choice): string {
  return option.type >= TYPES.boolean && option.type <= TYPES.anyone ? name : String(value);
}

export function findChoice(choices: readonly Choice[], text: string): Choice | undefined {
  const bare = (name: string | number): string => String(name).replace(/^[@#]/, '').toLowerCase();
  return choices.find(({ name, value }) => bare(value) === bare(text) || bare(name) === bare(text));
}

/** The options that make sense, and what is wrong with the first that does not. */
export function optionsOf(
  { command, given, stray }: TypedLine,
  around: Surroundings,
): { options: Options; problem?: string } {
  const options: Options = {};
  const names = command.options.map(({ name }) => `${name}:`).join(' ');
  const problems = stray ? [`“${stray}” is not an option of /${command.name}, which takes ${names || 'none'}`] : [];
  for (const { option, text } of given.filter((each) => each.text)) {
    const value = readValue(option, text, around);
    if (value === undefined) problems.push(`${option.name} must be ${expected(option, around.cast)}.`);
    else options[option.name] = value;
  }
  return { options, problem: problems[0] };
}

function readValue(option: CommandOption, text: string, { cast, files }: Surroundings): Options[string] | undefined {
  const choices = choicesOf(option, cast);
  if (choices) {
    const choice = findChoice(choices, text);
    return choice && option.type === TYPES.boolean ? choice.value === 'true' : choice?.value;
  }
  if (option.type === TYPES.file) return files.get(text);
  if (option.type === TYPES.integer) return /^-?\d{1,15}$/.test(text) ? Number(text) : undefined;
  if (option.type === TYPES.number) return Number.isFinite(Number(text)) ? Number(text) : undefined;
  return text;
}

function expected(option: CommandOption, cast: Cast): string {
  const choices = choicesOf(option, cast);
  if (choices) return `one of ${choices.map((choice) => spellingOf(option, choice)).join(', ')}`;
  if (option.type === TYPES.file) return 'a file: clear its name, and choose one';
  return option.type === TYPES.integer ? 'a whole number' : 'a number';
}

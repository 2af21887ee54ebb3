import type { Choice, CommandOption } from '../../standin/index.ts';
import {
  choicesOf,
  findChoice,
  type Given,
  isFreeText,
  missingOption,
  type Runnable,
  readLine,
  type Surroundings,
  spellingOf,
  TYPES,
  type TypedLine,
} from './command-line.ts';

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line, once it is taken. */
  line: string;
  /** A file's name is still to be added to the line. */
  wantsFile?: boolean;
}

export interface Proposal {
  title: string;
  detail?: string;
  suggestions: Suggestion[];
  /** The line cannot be sent as it is, so Enter takes a suggestion. */
  unfinished: boolean;
}

/** What could come next at the end of a line. `completions` are the bot's, for an option with autocomplete. */
export function suggest(
  text: string,
  commands: readonly Runnable[],
  around: Surroundings,
  completions: readonly Choice[] = [],
): Proposal | null {
  if (!text.startsWith('/')) return null;
  const line = readLine(text, commands);
  if (!line) return offerCommands(text, commands);
  const last = line.given.at(-1);
  const values = last ? offerValues(text, last, around, completions) : null;
  if (values) return values;
  const { title, detail } = last
    ? about(last.option)
    : { title: `/${line.command.name}`, detail: line.command.description };
  const suggestions = last?.text === '' ? [] : offerOptions(text, line, around);
  return { title, detail, suggestions, unfinished: line.stray !== '' };
}

/** Goes on to the next required option, if there is one. */
export function continued(text: string, commands: readonly Runnable[]): string {
  const line = readLine(text, commands);
  const missing = line && missingOption(line);
  if (!missing || line.given.some(({ option }) => option === missing)) return text;
  return `${text.trimEnd()} ${missing.name}:`;
}

function about({ name, description }: CommandOption): { title: string; detail: string } {
  return { title: `Filling ${name}`, detail: description };
}

function offerCommands(text: string, commands: readonly Runnable[]): Proposal {
  const typed = text.slice(1).toLowerCase().trim();
  const matches = commands.filter(({ name }) => typed.split(/ +/).every((word) => name.includes(word)));
  const suggestions = matches
    .toSorted((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)))
    .map(({ name, description }) => ({ label: `/${name}`, detail: description, line: `/${name} ` }));
  return { title: matches.length > 0 ? 'Commands' : 'No command matches', suggestions, unfinished: true };
}

/** Null once the value is settled, or if it is free text. */
function offerValues(text: string, last: Given, around: Surroundings, completions: readonly Choice[]): Proposal | null {
  const { option, start, text: typed } = last;
  const before = text.slice(0, start);
  if (option.type === TYPES.file) {
    if ([...around.files.keys()].some((name) => typed.startsWith(name))) return null;
    return {
      ...about(option),
      suggestions: [{ label: 'Choose a file…', line: before, wantsFile: true }],
      unfinished: true,
    };
  }
  const listed = choicesOf(option, around.cast);
  const spelt = (choice: Choice): string => spellingOf(option, choice);
  const begins = (choice: Choice): boolean => spelt(choice).toLowerCase().startsWith(typed.toLowerCase());
  const holds = (choice: Choice): boolean => choice.name.toLowerCase().includes(typed.toLowerCase());
  const fitting = listed ? [...new Set([...listed.filter(begins), ...listed.filter(holds)])] : completions;
  if (fitting.length === 0 || findChoice(listed ?? completions, typed)) return null;
  const suggestions = fitting.map((choice) => ({ label: choice.name, line: `${before}${spelt(choice)} ` }));
  return { ...about(option), suggestions, unfinished: listed !== undefined || typed === '' };
}

function offerOptions(text: string, { command, given }: TypedLine, { files }: Surroundings): Suggestion[] {
  const unused = command.options.filter((each) => !given.some(({ option }) => option === each));
  const word = /(?<= )[\w-]+$/.exec(text)?.[0] ?? '';
  const last = given.at(-1);
  // In free text, a word that looks like the start of an option's name may be the end of the value.
  const isValue = last && (isFreeText(last.option) || last.text === word || files.has(last.text));
  const begun = word && !isValue ? unused.filter(({ name }) => name.startsWith(word.toLowerCase())) : [];
  const before = begun.length > 0 ? text.slice(0, -word.length) : text;
  return (begun.length > 0 ? begun : unused).map(({ name, description, required }) => ({
    label: `${name}:`,
    detail: required ? `Required · ${description}` : description,
    line: `${before.trimEnd()} ${name}:`,
  }));
}

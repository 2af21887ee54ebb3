import { appPermissions, memberPermissions } from './access.ts';
import { type CommandOption, isBranch, OptionType, suits } from './contract/commands.ts';
import { ClientRefusal } from './contract/errors.ts';
import { hostUpload } from './files.ts';
import type { Channel, Role, Upload, User } from './model.ts';
import {
  attachmentPayload,
  CHANNEL_TYPES,
  channelPayload,
  memberPayload,
  rolePayloads,
  userPayload,
} from './payloads.ts';
import { commandsFor } from './registry.ts';
import type { ChannelState, State } from './state.ts';

/** A user, role or channel may also be given by its id. */
export type OptionValue = string | number | boolean | User | Role | Channel | Upload;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

/** The people, roles, channels and files that an interaction names, as Discord describes them. */
type Resolved = Record<string, Record<string, object>>;

export interface Resolving {
  state: State;
  place: ChannelState;
  user: User;
  resolved: Resolved;
}

const isUpload = (value: unknown): value is Upload =>
  typeof value === 'object' && value !== null && 'bytes' in value && 'name' in value;

function note({ resolved }: Resolving, kind: string, id: string, payload: object): string {
  resolved[kind] = { ...resolved[kind], [id]: payload };
  return id;
}

export function resolveUpload(resolving: Resolving, name: string, value: unknown, types: string[] = []): string {
  if (!isUpload(value)) throw new ClientRefusal(`${name} must be a file`);
  const file = hostUpload(resolving.state, value);
  const fits = (type: string): boolean =>
    type.startsWith('.') ? file.filename.toLowerCase().endsWith(type.toLowerCase()) : file.contentType.startsWith(type);
  if (types.length && !types.some(fits)) throw new ClientRefusal(`${name} must be a file of type ${types.join(', ')}`);
  return note(resolving, 'attachments', file.id, attachmentPayload(file));
}

function resolveMention(
  resolving: Resolving,
  { name, type, channel_types: types }: CommandOption,
  value: OptionValue,
): string {
  const { state, place } = resolving;
  const id = typeof value === 'object' && 'id' in value ? value.id : String(value);
  const user = id === state.bot.id ? state.bot : state.accounts.get(id)?.user;
  if (user && (type === OptionType.user || type === OptionType.mentionable)) {
    if (place.home && !place.home.members.get(id)?.gone)
      note(resolving, 'members', id, memberPayload(state, place.home, user));
    return note(resolving, 'users', id, userPayload(user));
  }
  const role = place.home && rolePayloads(place.home).get(id);
  if (role && (type === OptionType.role || type === OptionType.mentionable)) {
    return note(resolving, 'roles', id, role);
  }
  const channel = state.channels.get(id);
  if (place.home && channel?.home === place.home && type === OptionType.channel) {
    if (types && !types.includes(CHANNEL_TYPES[channel.channel.kind])) {
      throw new ClientRefusal(`${name} does not offer a channel of that kind`);
    }
    return note(resolving, 'channels', id, {
      ...channelPayload(state, channel),
      permissions: String(memberPermissions(state, place.home, resolving.user)),
      app_permissions: String(appPermissions(channel)),
    });
  }
  throw new ClientRefusal(`${name} names nobody and nothing that can be picked here`);
}

export function checkRange(what: string, amount: number, min: number, max: number): void {
  if (amount < min) throw new ClientRefusal(`${what} must be at least ${min}`);
  if (amount > max) throw new ClientRefusal(`${what} must be at most ${max}`);
}

function resolveValue(resolving: Resolving, option: CommandOption, given: OptionValue): OptionValue {
  const { name, type, choices } = option;
  if (type === OptionType.attachment) return resolveUpload(resolving, name, given, option.file_types);
  if (type >= OptionType.user && type <= OptionType.mentionable) return resolveMention(resolving, option, given);
  if (!(type === OptionType.boolean ? typeof given === 'boolean' : suits(type, given))) {
    const wanted = Object.entries(OptionType).find(([, each]) => each === type)?.[0];
    throw new ClientRefusal(`${name} must be of type ${wanted}`);
  }
  const value = typeof given === 'string' ? given.trim() : given;
  if (choices && !choices.some((choice) => choice.value === value)) {
    throw new ClientRefusal(`${name} must be one of ${choices.map((choice) => choice.value).join(', ')}`);
  }
  if (typeof value === 'string') {
    checkRange(`The length of ${name}`, [...value].length, option.min_length || 1, option.max_length ?? 6000);
  }
  if (typeof value === 'number') checkRange(name, value, option.min_value ?? -Infinity, option.max_value ?? Infinity);
  return value;
}

function leafOptions(resolving: Resolving, offered: CommandOption[], values: OptionValues, focused?: string): object[] {
  const given = Object.keys(values).filter((name) => values[name] !== undefined);
  const unknown = given.find((name) => !offered.some((option) => option.name === name));
  if (unknown) throw new ClientRefusal(`There is no option ${unknown}`);
  if (focused && !offered.some((option) => option.name === focused && option.autocomplete)) {
    throw new ClientRefusal(`${focused} has no autocomplete`);
  }
  return offered.flatMap((option): object[] => {
    const { name, type } = option;
    const value = given.includes(name) ? values[name] : undefined;
    if (name === focused) return [{ name, type, value: String(value ?? ''), focused: true }];
    if (value !== undefined) return [{ name, type, value: resolveValue(resolving, option, value) }];
    if (option.required && !focused) throw new ClientRefusal(`The option ${name} is required`);
    return [];
  });
}

/** The `data` of a slash command, or of autocomplete when an option is `focused`. */
export function commandData(
  { state, place, user }: Omit<Resolving, 'resolved'>,
  [name, ...branches]: string[],
  values: OptionValues,
  focused?: string,
): object {
  const command = commandsFor(state, place, user).find((each) => each.name === name);
  if (!command) throw new ClientRefusal(`${user.name} has no command /${name} here`);
  const resolving: Resolving = { state, place, user, resolved: {} };

  function descend(offered: CommandOption[], [next, ...rest]: string[]): object[] {
    if (next === undefined) {
      if (offered.some(isBranch)) throw new ClientRefusal(`/${name} needs a subcommand`);
      return leafOptions(resolving, offered, values, focused);
    }
    const branch = offered.find((option) => isBranch(option) && option.name === next);
    if (!branch) throw new ClientRefusal(`/${name} has no subcommand ${next}`);
    return [{ name: next, type: branch.type, options: descend(branch.options ?? [], rest) }];
  }

  const options = descend(command.options ?? [], branches);
  return {
    id: command.id,
    name,
    type: 1,
    guild_id: command.guild_id,
    options: options.length ? options : undefined,
    resolved: Object.keys(resolving.resolved).length ? resolving.resolved : undefined,
  };
}

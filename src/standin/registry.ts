import { type CommandBody, type CommandOption, commandsBody } from './contract/commands.ts';
import { discordError, parse } from './contract/errors.ts';
import type { Command, User } from './model.ts';
import { memberPermissions } from './payloads.ts';
import { has } from './permissions.ts';
import type { ChannelState, State } from './state.ts';

export const GLOBAL = 'global';
const DAY_MS = 86_400_000;

const filled = <T>(list: T[] | undefined): T[] | undefined => (list?.length ? list : undefined);

/** Discord drops what is false or empty from an option. */
function storedOption(option: CommandOption): CommandOption {
  return {
    ...option,
    name_localizations: option.name_localizations ?? undefined,
    description_localizations: option.description_localizations ?? undefined,
    required: option.required || undefined,
    autocomplete: option.autocomplete || undefined,
    choices: filled(option.choices),
    channel_types: filled(option.channel_types),
    options: filled(option.options?.map(storedOption)),
  };
}

function stored(state: State, scope: string, { default_permission: _, ...body }: CommandBody, id: string): Command {
  const global = scope === GLOBAL;
  return {
    ...body,
    id,
    application_id: state.bot.id,
    version: state.nextId(),
    type: 1,
    guild_id: global ? undefined : scope,
    name_localizations: body.name_localizations ?? null,
    description_localizations: body.description_localizations ?? null,
    default_member_permissions: body.default_member_permissions ?? null,
    dm_permission: global ? (body.dm_permission ?? true) : undefined,
    contexts: global ? (body.contexts ?? null) : undefined,
    integration_types: global ? (body.integration_types ?? [0]) : undefined,
    nsfw: body.nsfw ?? false,
    options: filled(body.options?.map(storedOption)),
  };
}

export const commandsOf = (state: State, scope: string): Command[] => state.commands.get(scope)?.list ?? [];

export function overwriteCommands(state: State, scope: string, body: unknown): Command[] {
  const wanted = parse(commandsBody, body);
  const now = state.options.now();
  const ids = new Map(commandsOf(state, scope).map(({ name, id }) => [name, id]));
  const creations = [
    ...(state.commands.get(scope)?.creations ?? []).filter((at) => now - at < DAY_MS),
    ...wanted.filter(({ name }) => !ids.has(name)).map(() => now),
  ];
  if (creations.length > 200) throw discordError(30034);
  const list = wanted.map((command) => stored(state, scope, command, ids.get(command.name) ?? state.nextId()));
  state.commands.set(scope, { list, creations });
  state.watchers.announce({ type: 'commandsChanged' });
  return list;
}

/** What typing `/` offers to this person here. */
export function commandsFor(state: State, { home }: ChannelState, user: User): Command[] {
  const global = commandsOf(state, GLOBAL);
  if (!home) return global.filter(({ contexts, dm_permission }) => contexts?.includes(1) ?? dm_permission);
  if (home.bot === 'removed') return [];
  const held = memberPermissions(state, home, user);
  return [...commandsOf(state, home.server.id), ...global].filter((command) => {
    const { name, contexts, default_member_permissions: needed } = command;
    if (contexts && !contexts.includes(0)) return false;
    if (!needed || home.openCommands.has(name) || has(held, 'Administrator')) return true;
    return needed !== '0' && (held & BigInt(needed)) === BigInt(needed);
  });
}

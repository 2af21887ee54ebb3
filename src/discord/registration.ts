import { type Client, OAuth2Scopes, PermissionFlagsBits as Permission, Routes } from 'discord.js';
import type { Command } from './command.ts';
import { definitionsOf } from './definitions.ts';

/** Fields that Discord keeps for global commands only. */
const GLOBAL_ONLY = ['contexts', 'integration_types'];
// biome-ignore format: a list of names
const COMPARED = [
  'type', 'name', 'description', 'options', 'required', 'choices', 'value', 'autocomplete',
  'min_value', 'max_value', 'min_length', 'max_length', 'channel_types', 'file_types', 'default_member_permissions',
  'name_localizations', 'description_localizations',
];

/** Registers the commands in one server or globally, unless Discord has them as they are. True if it did. */
export async function registerCommands(
  client: Client<true>,
  commands: readonly Command[],
  serverId: string | null,
): Promise<boolean> {
  const { id } = client.application;
  const route = serverId ? Routes.applicationGuildCommands(id, serverId) : Routes.applicationCommands(id);
  const body = definitionsOf(commands);
  const fields = serverId ? COMPARED : [...COMPARED, ...GLOBAL_ONLY];
  const registered = await client.rest.get(route, { query: new URLSearchParams({ with_localizations: 'true' }) });
  if (Array.isArray(registered) && fingerprint(registered, fields) === fingerprint(body, fields)) return false;
  await client.rest.put(route, { body });
  return true;
}

/**
 * Discord adds fields of its own, drops those that are false or empty, and keeps no order among commands.
 * discord.js's `equals` takes a dropped field for a change, and needs a client that has logged in.
 */
function fingerprint(commands: readonly object[], fields: string[]): string {
  const kept = (key: string, value: unknown): unknown => {
    if (typeof value !== 'object') return value === false ? undefined : value;
    if (!value || Object.keys(value).length === 0) return undefined;
    if (Array.isArray(value)) return value;
    const entries = Object.entries(value).filter(([name]) => key.endsWith('_localizations') || fields.includes(name));
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  };
  return commands
    .map((command) => JSON.stringify(command, kept))
    .sort()
    .join();
}

export function inviteLink(client: Client<true>): string {
  const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } = Permission;
  const query = new URLSearchParams({
    client_id: client.application.id,
    scope: OAuth2Scopes.Bot,
    permissions: String(ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

import type { ChatInputCommandInteraction } from 'discord.js';
import { parseTimeZone } from '../../src/community/calendar.ts';
import type { ServerSettings } from '../../src/community/settings.ts';
import type { Command, Context } from '../../src/discord/command.ts';
import { matching } from '../../src/discord/definitions.ts';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import type { AnyRefusal } from '../../src/render/refusals.ts';
import { renderSettings } from '../../src/render/settings.ts';
import { choosePack, packChoices } from '../starting.ts';

async function changeOf(
  context: Context<ChatInputCommandInteraction>,
): Promise<Result<Partial<ServerSettings>, AnyRefusal>> {
  const { options } = context.interaction;
  const change: Partial<ServerSettings> = {};
  const [seconds, zone, pack] = [
    options.getInteger('turn-seconds'),
    options.getString('time-zone'),
    options.getString('default-pack'),
  ];
  const [pictures, role, ownPhrases] = [
    options.getBoolean('pictures'),
    options.getRole('starter-role'),
    options.getBoolean('own-phrases'),
  ];
  if (seconds !== null) change.turnMs = seconds * 1000;
  if (pictures !== null) change.pictures = pictures;
  if (ownPhrases !== null) change.ownPhrases = ownPhrases;
  // The id of @everyone is the server's own.
  if (role) change.starterRole = role.id === context.serverId ? null : role.id;
  if (zone !== null) {
    const timeZone = parseTimeZone(zone);
    if (!timeZone) return refuse({ code: 'no-time-zone', name: zone });
    change.timeZone = timeZone;
  }
  if (pack !== null) {
    const chosen = await choosePack(context, pack);
    if (!chosen.ok) return chosen;
    change.defaultPack = chosen.value.pack;
  }
  return accept(change);
}

export const settings: Command = {
  name: 'settings',
  options: {
    'turn-seconds': { type: 'integer', min_value: 20, max_value: 300 },
    'time-zone': { type: 'string', autocomplete: true },
    pictures: { type: 'boolean' },
    'default-pack': { type: 'string', autocomplete: true },
    'starter-role': { type: 'role' },
    'own-phrases': { type: 'boolean' },
  },

  async run(context) {
    const { servers, serverId, reply } = context;
    const change = await changeOf(context);
    if (!change.ok) return reply.refuse(change.refusal);
    const changed = Object.keys(change.value).length > 0;
    if (changed) await servers.configure(serverId, change.value);
    await reply.privately(renderSettings(context.language, servers.settings(serverId), changed));
  },

  async suggest(context) {
    const { name, value } = context.interaction.options.getFocused(true);
    if (name === 'time-zone') return matching(['UTC', ...Intl.supportedValuesOf('timeZone')], value);
    return matching(await packChoices(context), value);
  },
};

import type { ChatInputCommandInteraction } from 'discord.js';
import { parseTimeZone } from '../../src/community/calendar.ts';
import type { Context } from '../../src/discord/command.ts';
import { defineSubcommand, matching, type Subcommand } from '../../src/discord/definitions.ts';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import { renderSettings } from '../../src/render/admin.ts';
import type { AnyRefusal } from '../../src/render/refusals.ts';
import type { ServerSettings } from '../../src/store/servers.ts';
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

export const settings: Subcommand = {
  definition: defineSubcommand('settings', 'See this server’s settings, or change some')
    .addIntegerOption((option) =>
      option
        .setName('turn-seconds')
        .setDescription('How long a turn lasts in new games (default 45)')
        .setMinValue(20)
        .setMaxValue(300),
    )
    .addStringOption((option) =>
      option.setName('time-zone').setDescription('Where the day turns (default UTC)').setAutocomplete(true),
    )
    .addBooleanOption((option) => option.setName('pictures').setDescription('Draw boards as pictures, or else as text'))
    .addStringOption((option) =>
      option.setName('default-pack').setDescription('Where puzzles come from (default: bank)').setAutocomplete(true),
    )
    .addRoleOption((option) =>
      option.setName('starter-role').setDescription('Who may start games; @everyone lifts the limit'),
    )
    .addBooleanOption((option) =>
      option.setName('own-phrases').setDescription('Let members host games and set clue challenges'),
    ),

  async run(context) {
    const { servers, serverId, reply } = context;
    const change = await changeOf(context);
    if (!change.ok) return reply.refuse(change.refusal);
    const changed = Object.keys(change.value).length > 0;
    if (changed) await servers.configure(serverId, change.value);
    await reply.privately(renderSettings(servers.settings(serverId), changed));
  },

  async suggest(context) {
    const { name, value } = context.interaction.options.getFocused(true);
    if (name === 'time-zone') return matching(['UTC', ...Intl.supportedValuesOf('timeZone')], value);
    return matching(await packChoices(context), value);
  },
};

import type { AutocompleteInteraction, ChatInputCommandInteraction, Interaction } from 'discord.js';
import { DiscordAPIError, HTTPError, MessageFlags } from 'discord.js';
import { noteName } from '../features/records/records.ts';
import { parseControlId } from '../render/message/index.ts';
import type { Place } from '../store/games/games.ts';
import { UnansweredError } from '../store/schema.ts';
import { type Command, type Context, type Control, familyOf, type Services } from './command.ts';
import { FloodGuard } from './flood-guard.ts';
import { actorOf, hindrancesOf, languageFor, managesServer, placeOf } from './members.ts';
import { type Asking, Reply } from './reply.ts';
import { isUploadRefusal } from './uploads.ts';

/** If a handler has not answered by now, its answer is deferred, well inside Discord's 3 s. */
const PATIENCE_MS = 1800;

/** Takes each interaction to its handler, and sees that it gets an answer. `onAcknowledged` hears how long that took. */
export function createRouter(
  commands: readonly Command[],
  services: Services,
  onAcknowledged: (ms: number) => void,
): (interaction: Interaction) => Promise<void> {
  const { api, clock, games, servers, tasks } = services;
  const byName = new Map(commands.map((command) => [command.name, command]));
  const controls = new Map(commands.flatMap(controlsOf));
  const guard = new FloodGuard();

  function contextOf<Kind extends Interaction>(interaction: Kind, reply: Reply): Context<Kind> {
    const { place } = reply.asking;
    return {
      interaction,
      reply,
      actor: actorOf(interaction),
      trigger: { id: interaction.id, place },
      serverId: place.serverId,
      language: reply.language,
      publicLanguage: interaction.guildId ? servers.language(place.serverId) : reply.language,
      // Last, because Node 20 gives an object a new hidden class each time that fields are added after a spread.
      ...services,
    };
  }

  async function dispatch(interaction: Interaction, place: Place, reply: Reply): Promise<void> {
    if (interaction.guildId)
      await servers.arrive(place.serverId, place.kind === 'server', languageFor(interaction.guildLocale)?.code);

    if (interaction.isAutocomplete()) {
      const command = byName.get(interaction.commandName);
      const suggest = isBarred(interaction, command) ? undefined : chosen(command, interaction)?.suggest;
      return reply.suggest((await suggest?.(contextOf(interaction, reply))) ?? []);
    }
    if (interaction.isChatInputCommand()) {
      const command = byName.get(interaction.commandName);
      if (isBarred(interaction, command)) return reply.refuse({ code: 'managers-only' });
      const run = chosen(command, interaction)?.run;
      void tasks.track(noteName(contextOf(interaction, reply)));
      if (run) return run(contextOf(interaction, reply));
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const { route, details } = parseControlId(interaction.customId);
      const found = controls.get(route);
      if (isBarred(interaction, found?.command)) return reply.refuse({ code: 'managers-only' });
      if (found) return found.control(contextOf(interaction, reply), details);
    }
    return reply.refuse({ code: 'unknown' });
  }

  return async (interaction) => {
    const arrivedAt = performance.now();
    const { id, applicationId, token, user } = interaction;
    const typing = interaction.isAutocomplete();
    // Every keystroke asks for suggestions, so those are counted apart from moves.
    const admission = guard.admit(id, typing ? `${user.id} typing` : user.id, clock.now());
    if (admission === 'repeat') return;

    const place = placeOf(interaction);
    const reply = new Reply(api, {
      ticket: { id, applicationId, token, channelId: place.channelId },
      userId: user.id,
      place,
      hindrances: hindrancesOf(interaction),
      source: controlUsed(interaction),
      language: languageFor(interaction.locale) ?? servers.language(place.serverId),
      arrivedAt,
      onAcknowledged,
    });
    if (admission === 'flood') return typing ? reply.suggest([]) : reply.refuse({ code: 'flood' });

    const cancel = clock.after(PATIENCE_MS, () => tasks.track(typing ? reply.suggest([]) : reply.defer()));
    try {
      await dispatch(interaction, place, reply);
    } catch (error) {
      tasks.report(error);
      if (isUploadRefusal(error)) return reply.refuse({ code: 'uploads-limited' });
      // A player whose click got no answer could not move, so their clock is held.
      const live = games.get(place.channelId);
      if (live && reply.messageId && reply.messageId === live.saved.messageId && reply.wasLost)
        await games.showing.delivered(live, { is: 'failed' });
      // If Discord turned the answer away, an apology would go the same way.
      if (error instanceof DiscordAPIError || error instanceof HTTPError) return;
      const code = error instanceof UnansweredError ? 'unsure' : 'failed';
      await (typing ? reply.suggest([]) : reply.refuse({ code }));
    } finally {
      cancel();
    }
  };
}

/** A server's admins can open any command to anyone, so the permission is checked here as well. */
function isBarred(interaction: Interaction, command: Command | undefined): boolean {
  return !!command?.managersOnly && !managesServer(interaction);
}

function controlUsed(interaction: Interaction): Asking['source'] {
  if (!('message' in interaction) || !interaction.message) return null;
  const { id, flags } = interaction.message;
  const control = interaction.isModalSubmit() ? 'modal' : interaction.isButton() ? 'button' : 'menu';
  return { id, isPrivate: flags.has(MessageFlags.Ephemeral), control };
}

function controlsOf(command: Command): [string, { command: Command; control: Control }][] {
  const routes = familyOf(command).flatMap(({ controls = {} }) => Object.entries(controls));
  return routes.map(([route, control]) => [route, { command, control }]);
}

/** The subcommand that was typed, or the command itself if it has none. */
function chosen(
  command: Command | undefined,
  { options }: AutocompleteInteraction | ChatInputCommandInteraction,
): Command | undefined {
  const path = [options.getSubcommandGroup(false), options.getSubcommand(false)].filter((name) => name !== null);
  return path.reduce((parent, name) => parent?.subcommands?.find((sub) => sub.name === name), command);
}

import { DiscordAPIError, HTTPError, type Interaction } from 'discord.js';
import { parseControlId } from '../render/control-ids.ts';
import type { Tasks } from '../runtime/tasks.ts';
import type { Api } from './api.ts';
import type { Command, Context, Control, Services } from './command.ts';
import { FloodGuard } from './flood-guard.ts';
import { actorOf, placeOf } from './members.ts';
import { Reply } from './reply.ts';

export interface RouterParts {
  api: Api;
  commands: readonly Command[];
  services: Services;
  tasks: Tasks;
  /** Told how many milliseconds each interaction waited for its first response. */
  onAcknowledged(ms: number): void;
}

/** A handler that has not answered by now is acknowledged for, well inside Discord's 3 s. */
const PATIENCE_MS = 1800;

/** Gives the function that takes each interaction to its handler, and sees that it gets an answer. */
export function createRouter({
  api,
  commands,
  services,
  tasks,
  onAcknowledged,
}: RouterParts): (interaction: Interaction) => Promise<void> {
  const byName = new Map(commands.map((command) => [command.definition.name, command]));
  const controls = new Map<string, Control>(commands.flatMap((command) => Object.entries(command.controls ?? {})));
  const guard = new FloodGuard();

  async function dispatch(interaction: Interaction, reply: Reply): Promise<void> {
    const place = placeOf(interaction);
    const trigger = { id: interaction.id, place };
    const context = <Kind>(kind: Kind): Context<Kind> => ({
      ...services,
      interaction: kind,
      reply,
      actor: actorOf(interaction),
      trigger,
      serverId: place.serverId,
    });
    await services.servers.arrive(place.serverId);

    if (interaction.isAutocomplete()) {
      return reply.suggest((await byName.get(interaction.commandName)?.suggest?.(context(interaction))) ?? []);
    }
    if (interaction.isChatInputCommand()) {
      const command = byName.get(interaction.commandName);
      if (command) return command.run(context(interaction));
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const { route, details } = parseControlId(interaction.customId);
      const control = controls.get(route);
      if (control) return control(context(interaction), details);
    }
    return reply.refuse({ code: 'unknown' });
  }

  return async (interaction) => {
    const arrived = performance.now();
    const { id, applicationId, token, user } = interaction;
    const typing = interaction.isAutocomplete();
    // Every keystroke asks for suggestions, so those are counted apart from moves.
    const admission = guard.admit(id, typing ? `${user.id} typing` : user.id, services.clock.now());
    if (admission === 'repeat') return;

    const messageId = 'message' in interaction ? (interaction.message?.id ?? null) : null;
    const reply = new Reply(api, { id, applicationId, token }, messageId, () =>
      onAcknowledged(performance.now() - arrived),
    );
    if (admission === 'flood') return typing ? reply.suggest([]) : reply.refuse({ code: 'flood' });

    const cancel = services.clock.after(PATIENCE_MS, () => tasks.track(typing ? reply.suggest([]) : reply.defer()));
    try {
      await dispatch(interaction, reply);
    } catch (error) {
      tasks.report(error);
      // If Discord turned the answer away, an apology would go the same way.
      if (error instanceof DiscordAPIError || error instanceof HTTPError) return;
      await (typing ? reply.suggest([]) : reply.refuse({ code: 'failed' }));
    } finally {
      cancel();
    }
  };
}

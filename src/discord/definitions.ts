import {
  type APIApplicationCommandOptionChoice,
  ApplicationIntegrationType,
  InteractionContextType,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import type { Handlers } from './command.ts';

export interface Subcommand extends Handlers {
  definition: SlashCommandSubcommandBuilder;
}

const MOST_CHOICES = 25;

/** A command for servers and direct messages with the bot. */
export function defineCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM);
}

export function defineSubcommand(name: string, description: string): SlashCommandSubcommandBuilder {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}

/** The handlers of a command that only passes each interaction to its subcommand. */
export function delegate(subcommands: readonly Subcommand[]): Required<Handlers> {
  const named = (name: string): Subcommand | undefined =>
    subcommands.find(({ definition }) => definition.name === name);
  return {
    run: (context) =>
      named(context.interaction.options.getSubcommand())?.run(context) ?? context.reply.refuse({ code: 'unknown' }),
    suggest: async (context) => named(context.interaction.options.getSubcommand())?.suggest?.(context) ?? [],
    controls: Object.assign({}, ...subcommands.map(({ controls }) => controls)),
  };
}

/** Autocomplete's answer: the names that hold what has been typed so far, first those where it starts a word. */
export function matching(names: readonly string[], typed: string): APIApplicationCommandOptionChoice<string>[] {
  const fold = (text: string): string => text.trim().toLowerCase().replaceAll('_', ' ');
  const startsWord = (name: string): number =>
    Number(` ${fold(name).replaceAll('/', ' ')}`.includes(` ${fold(typed)}`));
  return names
    .filter((name) => fold(name).includes(fold(typed)))
    .sort((a, b) => startsWord(b) - startsWord(a))
    .slice(0, MOST_CHOICES)
    .map((name) => ({ name, value: name }));
}

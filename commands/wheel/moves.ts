import type { ChatInputCommandInteraction, SlashCommandSubcommandBuilder } from 'discord.js';
import { defineSubcommand, type Subcommand } from '../../src/discord/definitions.ts';
import type { Move } from '../../src/engine/actions.ts';
import { makeMove } from './playing.ts';

/** The board's moves, typed. */
function typed(
  definition: SlashCommandSubcommandBuilder,
  moveOf: (options: ChatInputCommandInteraction['options']) => Move,
): Subcommand {
  return { definition, run: (context) => makeMove(context, moveOf(context.interaction.options)) };
}

export const join = typed(defineSubcommand('join', 'Take a seat in the lobby'), () => ({ type: 'join' }));

export const begin = typed(defineSubcommand('begin', 'Close the lobby and begin'), () => ({ type: 'begin' }));

export const spin = typed(defineSubcommand('spin', 'Spin the wheel'), () => ({ type: 'spin' }));

export const guess = typed(
  defineSubcommand('guess', 'Call a letter; in a wheel round, a vowel is bought').addStringOption((option) =>
    option.setName('letter').setDescription('One letter').setRequired(true),
  ),
  (options) => ({ type: 'call', letter: options.getString('letter', true) }),
);

export const solve = typed(
  defineSubcommand('solve', 'Solve the puzzle; in a toss-up, this is your buzz').addStringOption((option) =>
    option.setName('answer').setDescription('The whole phrase').setRequired(true),
  ),
  (options) => ({ type: 'solve', answer: options.getString('answer', true) }),
);

export const mystery = typed(
  defineSubcommand('mystery', 'Keep the Mystery wedge’s money, or flip it').addStringOption((option) =>
    option
      .setName('choice')
      .setDescription('Flipping is an even chance of $10,000 or Bankrupt')
      .setChoices({ name: 'keep', value: 'keep' }, { name: 'flip', value: 'flip' })
      .setRequired(true),
  ),
  (options) => ({ type: 'mystery', flip: options.getString('choice', true) === 'flip' }),
);

export const leave = typed(
  defineSubcommand('leave', 'Give up your seat in a show').addUserOption((option) =>
    option.setName('player').setDescription('Moderators only: someone else to unseat'),
  ),
  (options) => ({ type: 'leave', player: options.getUser('player')?.id }),
);

export const stop = typed(defineSubcommand('stop', 'End the game in this channel'), () => ({ type: 'stop' }));

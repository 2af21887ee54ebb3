import type { Control } from '../../src/discord/command.ts';
import { defineSubcommand, matching, type Subcommand } from '../../src/discord/definitions.ts';
import { MOST_ROUNDS } from '../../src/engine/game.ts';
import type { Mode } from '../../src/engine/state.ts';
import { BANK_NAME } from '../../src/puzzles/pack-name.ts';
import { choosePack, packChoices, startGame } from '../starting.ts';

const OFFERED: readonly Mode[] = ['show', 'quick', 'classic', 'tossup'];

function parseMode(input: string | null | undefined): Mode {
  return input === 'challenge' ? input : (OFFERED.find((mode) => mode === input) ?? 'show');
}

const again: Control = async (context, [mode, rounds, solo, pack, ...category]) => {
  const wish = { rounds: Number(rounds), solo: solo === '1', pack: pack || BANK_NAME, category: category.join(':') };
  await startGame(context, { mode: parseMode(mode), ...wish });
};

export const start: Subcommand = {
  definition: defineSubcommand('start', 'Start a game in this channel')
    .addStringOption((option) =>
      option
        .setName('mode')
        .setDescription('show (default), quick (one round), classic (all together) or tossup (buzzer race)')
        .setChoices(OFFERED.map((mode) => ({ name: mode, value: mode }))),
    )
    .addStringOption((option) =>
      option.setName('category').setDescription('Only puzzles of this category').setAutocomplete(true),
    )
    .addStringOption((option) =>
      option.setName('pack').setDescription('One of this server’s packs, or the bank').setAutocomplete(true),
    )
    .addIntegerOption((option) =>
      option
        .setName('rounds')
        .setDescription('Wheel rounds in a show (default 3), or toss-ups (default 5)')
        .setMinValue(1)
        .setMaxValue(MOST_ROUNDS),
    )
    .addBooleanOption((option) => option.setName('solo').setDescription('Keep other people out')),

  async run(context) {
    const { options } = context.interaction;
    const mode = parseMode(options.getString('mode'));
    const rounds = options.getInteger('rounds');
    if ((mode === 'quick' || mode === 'classic') && (rounds ?? 1) > 1)
      return context.reply.refuse({ code: 'rounds-unused' });
    const source = { pack: options.getString('pack'), category: options.getString('category') };
    await startGame(context, { mode, rounds, solo: options.getBoolean('solo'), ...source });
  },

  async suggest(context) {
    const { options } = context.interaction;
    const { name, value } = options.getFocused(true);
    if (name === 'pack') return matching(await packChoices(context), value);
    const chosen = await choosePack(context, options.getString('pack'));
    return chosen.ok ? matching(chosen.value.categories, value) : [];
  },

  controls: { again },
};

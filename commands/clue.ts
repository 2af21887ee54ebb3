import type { Command, Control } from '../src/discord/command.ts';
import { canChallenge, parseClue } from '../src/engine/clue.ts';
import { parsePuzzle } from '../src/engine/puzzle.ts';
import { keepClue, useClue } from '../src/puzzles/clues.ts';
import { BANK_NAME } from '../src/puzzles/pack-name.ts';
import { renderClue } from '../src/render/clue.ts';
import { barToStarting, startGame } from './starting.ts';

const challenge: Control = async (context, [id = '']) => {
  const found = await useClue(context, id, (puzzle) => startGame(context, { mode: 'challenge', puzzle }));
  if (!found) await context.reply.refuse({ code: 'expired' });
};

export const clue: Command = {
  name: 'clue',
  options: { phrase: { type: 'string' } },

  async run(context) {
    const { interaction, reply } = context;
    const phrase = interaction.options.getString('phrase');
    if (phrase === null) {
      await startGame(context, { mode: 'challenge', pack: BANK_NAME });
      return;
    }
    const hidden = parseClue(phrase);
    if (!hidden.ok) return reply.refuse(hidden.refusal);
    const puzzle = parsePuzzle(phrase);
    const offered = puzzle.ok && canChallenge(phrase) && !barToStarting(context, true);
    if (offered) await keepClue(context, interaction.id, puzzle.value);
    await reply.privately(renderClue(context.language, hidden.value, offered ? interaction.id : null));
  },

  controls: { challenge },
};

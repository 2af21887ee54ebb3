import type { Command, Control } from '../src/discord/command.ts';
import { defineCommand } from '../src/discord/definitions.ts';
import { canChallenge, parseClue } from '../src/engine/clue.ts';
import { parsePuzzle } from '../src/engine/puzzle.ts';
import { BANK_NAME } from '../src/puzzles/pack-name.ts';
import { renderClue } from '../src/render/word-play.ts';
import { discardPending, loadPending, savePending } from '../src/store/pending.ts';
import { barToStarting, startGame } from './starting.ts';

const challenge: Control = async (context, [id = '']) => {
  const { db, clock, reply } = context;
  const puzzle = (await loadPending(db, context, id, clock.now()))?.puzzles[0];
  if (!puzzle) return reply.refuse({ code: 'expired' });
  if (await startGame(context, { mode: 'challenge', puzzle })) await discardPending(db, id);
};

export const clue: Command = {
  definition: defineCommand('clue', 'Hide a phrase’s consonants, or race to solve a clue').addStringOption((option) =>
    option.setName('phrase').setDescription('Your phrase; only you see it. Leave it out for a challenge from the bank'),
  ),

  async run(context) {
    const { interaction, db, clock, reply } = context;
    const phrase = interaction.options.getString('phrase');
    if (phrase === null) {
      await startGame(context, { mode: 'challenge', pack: BANK_NAME });
      return;
    }
    const hidden = parseClue(phrase);
    if (!hidden.ok) return reply.refuse(hidden.refusal);
    const puzzle = parsePuzzle(phrase);
    const offered = puzzle.ok && canChallenge(phrase) && !barToStarting(context, true);
    if (offered) await savePending(db, context, interaction.id, { pack: null, puzzles: [puzzle.value] }, clock.now());
    await reply.privately(renderClue(hidden.value, offered ? interaction.id : null));
  },

  controls: { challenge },
};

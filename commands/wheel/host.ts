import type { Command, Control } from '../../src/discord/command.ts';
import { parsePuzzle } from '../../src/engine/puzzle.ts';
import { controlId } from '../../src/render/control-ids.ts';
import { hostModal } from '../../src/render/modals.ts';
import { barToStarting, startGame } from '../starting.ts';
import { typedIn } from './board-controls.ts';

const submit: Control = async (context) => {
  const { interaction, reply } = context;
  const puzzle = parsePuzzle(typedIn(interaction, 'phrase'), typedIn(interaction, 'category'));
  await (puzzle.ok ? startGame(context, { mode: 'classic', puzzle: puzzle.value }) : reply.refuse(puzzle.refusal));
};

export const host: Command = {
  name: 'host',

  async run(context) {
    const { interaction, reply, games, boards, trigger } = context;
    const bar = barToStarting(context, true);
    if (bar) return reply.refuse(bar);
    // Said now, so that nobody thinks up a phrase in vain.
    const live = games.get(trigger.place.channelId);
    if (live && live.saved.game.stage.kind !== 'over')
      return reply.refuse({ code: 'running', link: await boards.link(live) });
    await reply.openModal(hostModal(context.language, controlId('host', interaction.id)));
  },

  controls: { host: submit },
};

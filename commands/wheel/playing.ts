import type { Context, Control } from '../../src/discord/command.ts';
import type { Move } from '../../src/engine/actions.ts';
import { runsLobby } from '../../src/engine/lobby.ts';
import { view } from '../../src/engine/view.ts';
import type { Stamp } from '../../src/games/live-games.ts';
import type { Table } from '../../src/games/tables.ts';
import { boardIds } from '../../src/render/control-ids.ts';
import { computerModal, solveModal } from '../../src/render/modals.ts';
import { moveOf } from './board-controls.ts';

/** Every move comes through here, typed or clicked. */
export async function makeMove(context: Context, move: Move, stamp?: Stamp): Promise<void> {
  const { interaction, reply, games, boards, visit, actor } = context;
  const outcome = await games.move(visit, actor, move, stamp);
  if (!outcome.ok) {
    if (outcome.refusal.code !== 'repeat') await boards.refuse(reply, outcome.refusal, stampedTable(context, stamp));
    return;
  }
  const { table } = outcome.value;
  if (move.type !== 'open-solve' && move.type !== 'buzz') return boards.answer(reply, table);

  const seen = view(table.saved.game);
  // The modal takes the click's one answer, so any change to the board goes by another route.
  const modal = solveModal(boardIds('move', seen)('solve', interaction.id), seen);
  await Promise.all([reply.openModal(modal), boards.show(outcome.value)]);
}

export const useBoard: Control = async (context, [gameId = '', turn, control = '', detail = '']) => {
  const { interaction, reply } = context;
  const stamp = { gameId, turn: Number(turn) };
  if (control === 'computer' && !interaction.isModalSubmit()) return offerComputers(context, stamp);
  const move = moveOf(interaction, control, detail);
  await (move ? makeMove(context, move, stamp) : reply.refuse({ code: 'unknown' }));
};

function offerComputers(context: Context, stamp: Stamp): Promise<void> {
  const { interaction, reply, boards, actor } = context;
  const table = stampedTable(context, stamp);
  if (!table) return reply.refuse({ code: 'over' });
  const { game } = table.saved;
  if (game.turn !== stamp.turn) return boards.refuse(reply, { code: 'stale' }, table);
  if (!runsLobby(game, actor)) return reply.refuse({ code: 'starter-only' });
  const seen = view(game);
  return reply.openModal(computerModal(boardIds('move', seen)('computer', interaction.id), seen));
}

function stampedTable({ games, visit }: Context, stamp: Stamp | undefined): Table | null {
  const table = games.get(visit.place.channelId);
  return table && table.saved.game.id === stamp?.gameId ? table : null;
}

import { endOfDay } from '../../src/community/calendar.ts';
import { openDaily, playDaily, streakOn } from '../../src/community/dailies.ts';
import type { Context, Control } from '../../src/discord/command.ts';
import { defineSubcommand, type Subcommand } from '../../src/discord/definitions.ts';
import { view } from '../../src/engine/view.ts';
import { boardIds } from '../../src/render/control-ids.ts';
import { renderDaily, renderShare } from '../../src/render/daily.ts';
import type { Message } from '../../src/render/message.ts';
import { solveModal } from '../../src/render/modals.ts';
import { Queues } from '../../src/runtime/queues.ts';
import { type Daily, loadDaily } from '../../src/store/dailies.ts';
import { roundMoveOf } from './board-controls.ts';

/** A member's quick taps are answered in order, so that their board ends on the newest. */
const members = new Queues();

function dailyMessage({ servers, serverId, trigger }: Context, daily: Daily): Message {
  const { timeZone, pictures } = servers.settings(serverId);
  const { game, day } = daily;
  const state = { view: view(game), day, streak: streakOn(daily, day), nextAt: endOfDay(day, timeZone) };
  return renderDaily(state, pictures && trigger.place.canAttach);
}

const move: Control = (context, [day = '', , control = '', detail = '']) =>
  members.run(context.actor.id, async () => {
    const { interaction, reply, actor, serverId } = context;
    const wanted = roundMoveOf(interaction, control, detail);
    if (!wanted) return reply.refuse({ code: 'unknown' });
    const played = await playDaily(context, { interactionId: interaction.id, serverId, by: actor, day, move: wanted });
    if (!played.ok) {
      const { code } = played.refusal;
      return reply.refuse(code === 'stale' || code === 'over' ? { code: 'daily-over' } : played.refusal);
    }
    if (wanted.type !== 'open-solve') return reply.update(dailyMessage(context, played.value));
    const seen = view(played.value.game);
    await reply.openModal(solveModal(boardIds('daily', seen)('solve', interaction.id), seen));
  });

const share: Control = async ({ db, serverId, actor, reply }, [day]) => {
  const latest = await loadDaily(db, serverId, actor.id);
  const stage = latest && latest.day === day ? view(latest.game).stage : null;
  if (!latest || stage?.kind !== 'over') return reply.refuse({ code: 'daily-over' });
  await reply.publicly(renderShare(actor.name, latest.day, stage, streakOn(latest, latest.day)));
};

export const daily: Subcommand = {
  definition: defineSubcommand('daily', 'Play today’s puzzle, privately, and keep your streak'),

  async run(context) {
    await context.reply.privately(dailyMessage(context, await openDaily(context, context.serverId, context.actor)));
  },

  controls: { daily: move, share },
};

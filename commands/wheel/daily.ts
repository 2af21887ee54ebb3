import { type Daily, latestDaily, openDaily, playDaily } from '../../src/community/dailies.ts';
import type { Command, Context, Control } from '../../src/discord/command.ts';
import { boardIds } from '../../src/render/control-ids.ts';
import { renderDaily, renderShare } from '../../src/render/daily.ts';
import type { Message } from '../../src/render/message.ts';
import { solveModal } from '../../src/render/modals.ts';
import { Queues } from '../../src/runtime/queues.ts';
import { roundMoveOf } from './board-controls.ts';

/** A member's quick taps are answered in order, so that their board ends on the newest. */
const members = new Queues();

function dailyMessage({ servers, serverId, trigger, language }: Context, daily: Daily): Message {
  return renderDaily(language, daily, servers.settings(serverId).pictures && trigger.place.canAttach);
}

const move: Control = (context, [gameId = '', turn, control = '', detail = '']) =>
  members.run(context.actor.id, async () => {
    const { interaction, reply, language } = context;
    const wanted = roundMoveOf(interaction, control, detail);
    if (!wanted) return reply.refuse({ code: 'unknown' });
    const played = await playDaily(context, { gameId, turn: Number(turn) }, wanted);
    if (!played.ok) {
      const { refusal } = played;
      if (refusal.code === 'repeat') return;
      return reply.refuse(refusal.code === 'stale' || refusal.code === 'over' ? { code: 'daily-over' } : refusal);
    }
    if (wanted.type !== 'open-solve') return reply.update(dailyMessage(context, played.value));
    const { view } = played.value;
    await reply.openModal(solveModal(language, boardIds('daily', view)('solve', interaction.id), view));
  });

const share: Control = async (context, [day]) => {
  const { actor, reply, publicLanguage } = context;
  const latest = await latestDaily(context);
  if (!latest || latest.day !== day || latest.view.stage.kind !== 'over') return reply.refuse({ code: 'daily-over' });
  await reply.publicly(renderShare(publicLanguage, actor.name, latest));
};

export const daily: Command = {
  name: 'daily',
  run: async (context) => context.reply.privately(dailyMessage(context, await openDaily(context))),
  controls: { daily: move, share },
};

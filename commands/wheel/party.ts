import type { Context, Control } from '../../src/discord/command.ts';
import { isParty } from '../../src/engine/party.ts';
import { view } from '../../src/engine/view.ts';
import { findGame } from '../../src/live/finished.ts';
import type { Change } from '../../src/live/game-map.ts';
import { notice } from '../../src/render/message.ts';
import { renderScore, renderVerdict } from '../../src/render/party-notes.ts';

/** Tells a member what became of an answer that nobody else may hear of. False for any other answer. */
export async function answerPrivately({ reply, boards, actor, language }: Context, change: Change): Promise<boolean> {
  const { live, events } = change;
  const { game } = live.saved;
  if (isParty(game)) {
    await Promise.all([boards.tell(reply, live, renderVerdict(language, view(game), actor.id)), boards.show(change)]);
    return true;
  }
  // A contestant's answer is always news, and an onlooker's never.
  if (events.length > 0) return false;
  await boards.tell(reply, live, notice(language.say('along-noted')));
  return true;
}

export const score: Control = async (context, [gameId = '']) => {
  const { reply, games, boards, trigger, actor, language } = context;
  const game = await findGame(context, gameId);
  if (!game) return reply.refuse({ code: 'party-gone' });
  const live = games.get(trigger.place.channelId);
  await boards.tell(reply, live?.saved.game.id === gameId ? live : null, renderScore(language, view(game), actor.id));
};

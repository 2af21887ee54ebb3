import type { Context, Control } from '../src/discord/command.ts';
import { sweepNotes } from '../src/discord/notes.ts';
import { type Game, isParty, seatOf, view } from '../src/engine/index.ts';
import { findGame } from '../src/features/finished-games.ts';
import type { Change, LiveGame } from '../src/live/game-map.ts';
import { atBoard } from '../src/render/board/labels.ts';
import { renderHelp } from '../src/render/help.ts';
import { type Message, notice } from '../src/render/message/index.ts';
import { renderScore, renderVerdict } from '../src/render/party/notes.ts';
import { inBatches } from '../src/runtime/batches.ts';

/** Tells a member what became of an answer that nobody else may hear of. False for any other answer. */
export async function answerPrivately(context: Context, change: Change): Promise<boolean> {
  const { games, actor, language } = context;
  const { game } = change.live.saved;
  // An answer in turn is always news, and a sealed guess never.
  if (!isParty(game) && change.events.length > 0) return false;
  const seat = seatOf(game, actor.id);
  const isRight = isParty(game) && game.cast.tally.right.some(({ seat: solver }) => solver === seat);
  const note = isParty(game) ? renderVerdict(language, view(game), actor.id) : notice(language.say('along-noted'));
  await Promise.all([tell(context, note, change.live, isRight), seat !== null && games.showing.show(change)]);
  return true;
}

/** A crowd presses My score together, and a long night takes milliseconds to read. So one reading serves many. */
const lookUp = inBatches<() => Promise<Game | null>, Game | null>(async (finders) =>
  Array(finders.length).fill(await finders[0]?.()),
);

export const score: Control = async (context, [gameId = '']) => {
  const { reply, games, trigger, actor, language } = context;
  const game = await lookUp(() => findGame(context, gameId), `${trigger.place.channelId} ${gameId}`);
  if (!game) return reply.refuse({ code: 'party-gone' });
  const live = games.get(trigger.place.channelId);
  const message =
    game.actIndex >= 0
      ? renderScore(language, view(game), actor.id)
      : renderHelp(atBoard(language, game.rules.language), game.rules.mode, game.rules);
  await (live?.saved.game.id === gameId ? tell(context, message, live, true) : reply.privately(message));
};

async function tell(context: Context, message: Message, live: LiveGame, staysTrue = false): Promise<void> {
  await context.boards.tell(context.reply, live, message);
  await sweepNotes(context, live, staysTrue);
}

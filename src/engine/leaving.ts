import type { Actor } from './actions.ts';
import { isParty, isStartersOwn } from './casts.ts';
import type { Draft } from './draft.ts';
import { forgetGuess } from './guesses.ts';
import { changePlayer, isStarter, playerOf } from './players.ts';
import { refuse } from './result.ts';
import { kindOf } from './rounds/index.ts';
import { GOES_ON, type Verdict } from './rounds/kind.ts';
import { end, isPlayedOut } from './running-order.ts';
import { isContested } from './scorecards.ts';
import { changeSeat, seatAt, seatOf } from './seats.ts';
import { type Game, isRound } from './stages.ts';
import { leaveTeam } from './teams.ts';

export function leave(draft: Draft<Game>, by: Actor, id: string): Verdict {
  const { game } = draft;
  const { cast, stage } = game;
  const self = id === by.id;
  if (self && cast.kind !== 'seated') return refuse({ code: 'no-seats' });
  const isHost = cast.kind === 'night' && isStarter(game, by.id);
  if (!self && !by.moderator && !isHost) return refuse({ code: 'moderator-only' });
  const player = playerOf(game, id);
  if (player === null || seatOf(game, id) === null)
    return refuse({ code: self ? 'not-seated' : 'they-are-not-seated' });
  if (!self && stage.kind !== 'lobby') changePlayer(game, player, { out: true });
  if (cast.kind !== 'seated' || !isPlayedOut(game)) draft.events.push({ type: self ? 'left' : 'removed', player });
  return vacate(draft, id);
}

/** Takes a member out of their seat, if they have one. Their winnings and answers then count for nothing. */
export function vacate(draft: Draft<Game>, id: string): Verdict {
  const { game } = draft;
  const { stage } = game;
  const seat = seatOf(game, id);
  if (seat === null) return GOES_ON;
  // Nobody forfeits a show that lacks only its final standings.
  if (game.cast.kind === 'seated' && isPlayedOut(game)) {
    end(draft, 'finished');
    return GOES_ON;
  }
  if (seatAt(game, seat).team === null) changeSeat(game, seat, { inPlay: false });
  else leaveTeam(game, playerOf(game, id) ?? -1);
  if (seatAt(game, seat).inPlay) return GOES_ON;
  if (isParty(game)) {
    const { tally } = game.cast;
    tally.missed = tally.missed.filter((missed) => missed !== seat);
    tally.right = tally.right.filter((entry) => entry.seat !== seat);
  }
  return (isRound(stage) && kindOf(stage).leave?.(draft, stage, seat)) || GOES_ON;
}

/** Takes a member, and what they typed, out of the game. Their entry stays, nameless, so that no number changes. */
export function forget(draft: Draft<Game>, id: string): Verdict {
  const { game } = draft;
  const { cast, stage } = game;
  const player = playerOf(game, id);
  const puzzles = [stage.grid?.puzzle, ...(cast.kind === 'night' ? cast.puzzles : [])];
  const written = puzzles.filter((puzzle) => puzzle?.author?.id === id);
  for (const puzzle of written) delete puzzle?.author;
  const wasNamed = forgetGuess(game, id) || written.length > 0;
  if (player === null) return wasNamed ? GOES_ON : refuse({ code: 'not-seated' });
  game.contested = isContested(game);
  game.news = [];
  if (stage.grid) stage.grid.wrong = [];
  // A finished game keeps its counts and places. In any other, they give up their seat.
  const isOver = stage.kind === 'over';
  // Once forgotten, an author could play their own phrase, and nobody could play a solo game.
  const stops = !isOver && player === game.starter && (isStartersOwn(game) || game.rules.solo);
  const verdict = isOver || stops || cast.kind === 'open' ? GOES_ON : vacate(draft, id);
  changePlayer(game, player, { id: '', name: '' });
  if (stops) end(draft, 'stopped');
  return verdict;
}

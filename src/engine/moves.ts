import type { Actor, Move, Refusal, RoundMove, SeatNumber } from './actions.ts';
import { barToPlaying, barToStopping, isParty, loneGuestOf } from './casts.ts';
import { type Draft, resetClock } from './draft.ts';
import { leave } from './leaving.ts';
import { playLobby, readerOf } from './lobby.ts';
import { playHost, stepAside } from './night.ts';
import { changePlayer, enrol, isOut, isStarter, playerOf } from './players.ts';
import { accept, type Result, refuse } from './result.ts';
import { kindOf } from './rounds/index.ts';
import { GOES_ON, type Verdict } from './rounds/kind.ts';
import { HOLD_MS } from './rules.ts';
import { end, isPlayedOut } from './running-order.ts';
import { othersTurn, peopleSeats, playersIn, seatOf, sit } from './seats.ts';
import { type Game, isRound } from './stages.ts';

/** Decides who may make a move, and hands it to the lobby or the round. */
export function playMove(draft: Draft<Game>, by: Actor, move: Exclude<Move, { type: 'guess' }>): Verdict {
  const { game } = draft;
  switch (move.type) {
    case 'stop':
      return stop(draft, by);
    case 'next':
      return next(draft, by);
    case 'hold':
      return hold(draft, by);
    case 'leave':
      return leave(draft, by, move.player ?? by.id);
    case 'host':
      return playHost(draft, by, move);
    case 'join':
    case 'make-party':
    case 'add-computer':
    case 'remove-computers':
    case 'begin': {
      if (game.cast.kind !== 'seated')
        return refuse({ code: game.rules.solo && !isStarter(game, by.id) ? 'solo' : 'no-seats' });
      const refusal = playLobby(draft, by, move);
      return refusal ? refuse(refusal) : GOES_ON;
    }
    default:
      return playInRound(draft, by, move);
  }
}

function playInRound(draft: Draft<Game>, by: Actor, move: RoundMove): Verdict {
  const { game } = draft;
  const { stage } = game;
  if (stage.kind === 'lobby') return refuse({ code: 'in-lobby', reader: readerOf(game, by) });
  if (!isRound(stage)) return refuse({ code: move.type === 'solve' && stage.grid ? 'too-late' : 'between-rounds' });
  // A seat cannot sit out its turns, and nobody else could play a solo game. There, an author only scores nothing.
  const maySitOut = game.cast.kind !== 'seated' && !game.rules.solo;
  if (maySitOut && stage.grid.puzzle.author?.id === by.id) return refuse({ code: 'own-puzzle' });
  const seat = admit(game, by);
  if (!seat.ok) return seat;
  const onTurn = kindOf(stage).turnOf?.(stage) ?? seat.value;
  if (onTurn !== seat.value) return refuse(othersTurn(game, onTurn, seat.value, 'not-your-turn'));
  if (move.type !== 'open-solve') changePlayer(game, enrol(game, by), { moved: true });
  return kindOf(stage).play(draft, stage, seat.value, move);
}

function admit(game: Game, by: Actor): Result<SeatNumber, Refusal> {
  if (isOut(game, by.id)) return refuse({ code: 'out' });
  if (game.rules.solo && playerOf(game, by.id) === null) return refuse({ code: 'solo' });
  const bar = barToPlaying(game, by);
  return bar ? refuse(bar) : accept(seatOf(game, by.id) ?? sit(game, enrol(game, by)));
}

function next(draft: Draft<Game>, by: Actor): Verdict {
  const { game } = draft;
  const { stage } = game;
  if (stage.kind !== 'pause') return refuse({ code: 'not-paused' });
  if (isParty(game) && loneGuestOf(game)?.id !== by.id) return refuse({ code: 'party-waits' });
  const seat = admit(game, by);
  if (!seat.ok) return seat;
  if (stage.ready.includes(seat.value)) return refuse({ code: 'ready-already' });
  stage.ready.push(seat.value);
  return GOES_ON;
}

function hold(draft: Draft<Game>, by: Actor): Verdict {
  const { game } = draft;
  const { stage, cast } = game;
  if (stage.kind !== 'pause') return refuse({ code: 'not-paused' });
  if (cast.kind !== 'seated' || stage.heldBy !== null || isPlayedOut(game)) return refuse({ code: 'cannot-hold' });
  const seat = admit(game, by);
  if (!seat.ok) return seat;
  Object.assign(stage, { heldBy: seat.value, ready: [] });
  resetClock(draft, HOLD_MS);
  return GOES_ON;
}

function stop(draft: Draft<Game>, by: Actor): Verdict {
  const { game } = draft;
  if (!by.moderator) {
    if (!isStarter(game, by.id)) return refuse({ code: 'cannot-stop' });
    const people = peopleSeats(game).flatMap((seat) => playersIn(game, seat));
    const others = people.filter(({ id }) => id !== by.id);
    const bar = barToStopping(game.cast, others);
    if (bar) return refuse(bar);
  }
  if (game.cast.kind === 'night') stepAside(draft, by);
  end(draft, 'stopped');
  return GOES_ON;
}

import type { Actor, Refusal } from './actions.ts';
import { PARTY } from './party.ts';
import { isStarter, playerOf } from './players.ts';
import { awaitedSeats, countInPlay, type Seating, seatOf, sitterOf } from './seats.ts';
import type { Cast, CastKind, Crowd, GameCore, Player } from './state.ts';

/** Keeps a saved game small however big the crowd. */
export const MOST_PLAYERS = 250;

/** Why a member may not make a move at a puzzle. Whoever may, and has no seat yet, is given one. */
export function barToPlaying(game: GameCore, { id }: Actor): Refusal | null {
  const { cast } = game;
  if (cast.kind === 'seated')
    return seatOf(game, id) === null ? { code: game.rules.teams > 0 ? 'no-team-yet' : 'not-seated' } : null;
  if (cast.kind === 'open') {
    if (cast.authored && isStarter(game, id)) return { code: 'author' };
    return playerOf(game, id) === null && game.players.length >= MOST_PLAYERS ? { code: 'crowded' } : null;
  }
  if (hasHosted(game, id)) return { code: 'party-host' };
  const isFull = game.seats.length >= PARTY.mostPlayers && countInPlay(game) >= PARTY.mostPlayers;
  return isFull && seatOf(game, id) === null ? { code: 'crowded' } : null;
}

/** Why its starter may not stop a game that has these others in it. An open game and a night are the starter's own. */
export function barToStopping({ kind }: Cast, others: readonly Player[]): Refusal | null {
  if (kind === 'seated') return others.every(({ absent }) => absent) ? null : { code: 'others-seated' };
  return kind === 'party' && others.some(({ moved }) => moved) ? { code: 'others-playing' } : null;
}

export function newCast(kind: 'seated' | 'open' | 'party', authored = false): Cast {
  if (kind === 'seated') return { kind, favoured: null, missedOut: [], guesses: [], since: 0, triple: [] };
  if (kind === 'open') return { kind, authored, unanswered: 0 };
  return { kind, tally: { right: [], missed: [] }, unanswered: 0 };
}

/** Whether a game, or its view, is a party, with a host or without. */
export function isParty<Game extends Pick<Seating, 'cast'>>(game: Game): game is Game & { cast: Crowd } {
  return 'tally' in game.cast;
}

/** Whoever has had a night's panel has seen a puzzle ahead of its time, and so stays out after a takeover. */
export function hasHosted(game: GameCore, id: string): boolean {
  return game.cast.kind === 'night' && game.cast.hosts.includes(playerOf(game, id) ?? -1);
}

/** Whether the starter chose the puzzles, and so knows them. */
export function isStartersOwn({ cast }: { cast: { kind: CastKind; authored?: boolean } }): boolean {
  return cast.kind === 'night' || cast.authored === true;
}

/** Only someone who has a party to themselves may cut its pauses short. A night's pauses are its host's. */
export function loneGuestOf(game: Seating): Player | null {
  const [seat, second] = awaitedSeats(game);
  return game.cast.kind === 'party' && seat !== undefined && second === undefined ? sitterOf(game, seat) : null;
}

export function wasPlayed({ players }: Seating): boolean {
  return players.some((player) => player.moved);
}

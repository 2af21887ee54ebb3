import type { Person, PlayerNumber, Refusal, SeatNumber, Waiting } from './actions.ts';
import { playerAt, playerOf, type Roster } from './players.ts';
import type { Cast, CastKind, GameCore, Player, Seat } from './state.ts';

/** A game or its view. */
export interface Seating extends Roster {
  seats: readonly Seat[];
  cast: { kind: CastKind };
}

export function seatAt({ seats }: Seating, number: SeatNumber): Seat {
  const seat = seats[number];
  if (!seat) throw new RangeError(`There is no seat ${number}`);
  return seat;
}

export function changeSeat(game: GameCore, number: SeatNumber, change: Partial<Seat>): void {
  game.seats[number] = { ...seatAt(game, number), ...change };
}

/** The seat that a member or computer is playing in now. */
export function seatOf(game: Seating, id: string): SeatNumber | null {
  const player = playerOf(game, id);
  const seat = player === null ? -1 : game.seats.findIndex(({ inPlay, players }) => inPlay && players.includes(player));
  return seat < 0 ? null : seat;
}

export function newSeat(players: PlayerNumber[], team: number | null): Seat {
  return { players, team, inPlay: players.length > 0, winnings: 0, solves: 0, timeouts: 0 };
}

/** Gives a player a seat of their own: the one that they had before, if any. */
export function sit(game: GameCore, player: PlayerNumber): SeatNumber {
  const own = game.seats.findIndex(({ players }) => players.includes(player));
  if (own < 0) return game.seats.push(newSeat([player], null)) - 1;
  changeSeat(game, own, { inPlay: true });
  return own;
}

export function playersIn(game: Seating, seat: SeatNumber): Player[] {
  return seatAt(game, seat).players.map((number) => playerAt(game, number));
}

/** The player of a seat that is not a team's. */
export function sitterOf(game: Seating, seat: SeatNumber): Player {
  return playerAt(game, seatAt(game, seat).players[0] ?? -1);
}

export function isComputer(game: Seating, seat: SeatNumber): boolean {
  return seatAt(game, seat).players.some((number) => playerAt(game, number).level !== null);
}

export function seatsInPlay({ seats }: Seating): SeatNumber[] {
  return [...seats.keys()].filter((seat) => seats[seat]?.inPlay);
}

/** A party asks this at every answer, of up to a thousand seats, so it builds no list. */
export function countInPlay({ seats }: Seating): number {
  return seats.reduce((count, { inPlay }) => count + Number(inPlay), 0);
}

export function peopleSeats(game: Seating): SeatNumber[] {
  return seatsInPlay(game).filter((seat) => !isComputer(game, seat));
}

export function computerSeats(game: Seating): SeatNumber[] {
  return seatsInPlay(game).filter((seat) => isComputer(game, seat));
}

/** The first seat in play from `seat` onwards, going round. With none in play the game is about to close. */
export function nextInPlay(game: Seating, seat: SeatNumber): SeatNumber {
  const all = seatsInPlay(game);
  return all.find((other) => other >= seat) ?? all[0] ?? 0;
}

/** The seats in the scores, the standings and the statistics. Without a lobby, that takes a move. */
export function contenders(game: Seating): SeatNumber[] {
  const hasMoved = (number: PlayerNumber): boolean => playerAt(game, number).moved;
  return seatsInPlay(game).filter((seat) => game.cast.kind === 'seated' || seatAt(game, seat).players.some(hasMoved));
}

/** The seats with the most winnings. */
export function leaders(game: Seating): SeatNumber[] {
  const most = Math.max(...seatsInPlay(game).map((seat) => seatAt(game, seat).winnings));
  return seatsInPlay(game).filter((seat) => seatAt(game, seat).winnings === most);
}

/** A member who suggested a puzzle scores nothing on it, and nor does their team. */
export function seatsAuthor(game: Seating, seat: SeatNumber, { author }: { author?: Person }): boolean {
  return playersIn(game, seat).some(({ id }) => id === author?.id);
}

/** Why the seat `own` must wait, while another has the turn or the floor. */
export function othersTurn(game: Seating, seat: SeatNumber, own: SeatNumber, code: Waiting): Refusal {
  if (seatAt(game, seat).team === null) return { code, name: sitterOf(game, seat).name };
  return { code: 'other-team', team: seatAt(game, own).team ?? 0 };
}

export function pay(game: GameCore, seat: SeatNumber, money: number, solves = 0): void {
  const before = seatAt(game, seat);
  changeSeat(game, seat, { winnings: before.winnings + money, solves: before.solves + solves });
}

/** For a round whose acts are allowed only with seats. */
export function seatedCast({ cast }: GameCore): Extract<Cast, { kind: 'seated' }> {
  if (cast.kind !== 'seated') throw new RangeError('This game has no lobby');
  return cast;
}

/** The seats that a game may wait for: not a computer's, nor one whose player has been erased. */
export function awaitedSeats(game: Seating): SeatNumber[] {
  return peopleSeats(game).filter((seat) => playersIn(game, seat).some(({ id }) => id !== ''));
}

import type { Level, Person, Seat } from './actions.ts';
import type { Player } from './state.ts';

/** A game or its view. */
interface Seating {
  players: readonly Player[];
}

export function newPlayer({ id, name }: Person, level: Level | null = null): Player {
  return { id, name, level, seated: true, moved: false, bank: 0, solves: 0, timeouts: 0 };
}

export function playerAt({ players }: Seating, seat: Seat): Player {
  const player = players[seat];
  if (!player) throw new RangeError(`Nobody has seat ${seat}`);
  return player;
}

export function seatOf({ players }: Seating, id: string): Seat | null {
  const seat = players.findIndex((player) => player.id === id);
  return seat < 0 ? null : seat;
}

export function isSeated({ players }: Seating, id: string): boolean {
  return players.some((player) => player.id === id && player.seated);
}

export function isStarter(game: Seating & { starter: Seat | null }, id: string): boolean {
  return game.starter !== null && playerAt(game, game.starter).id === id;
}

export function isComputer(game: Seating, seat: Seat): boolean {
  return playerAt(game, seat).level !== null;
}

export function seats({ players }: Seating): Seat[] {
  return [...players.keys()].filter((seat) => players[seat]?.seated);
}

export function seatedPeople(game: Seating): Seat[] {
  return seats(game).filter((seat) => !isComputer(game, seat));
}

export function seatedComputers(game: Seating): Seat[] {
  return seats(game).filter((seat) => isComputer(game, seat));
}

/** The first seated player from `seat` onwards, going round. With nobody seated the game is about to close. */
export function seatedFrom(game: Seating, seat: Seat): Seat {
  const all = seats(game);
  return all.find((other) => other >= seat) ?? all[0] ?? 0;
}

/** The people that a game may wait for: not a host, a computer or anyone erased. */
export function contestants(game: Seating & { starter: Seat | null; hosted: boolean }): Seat[] {
  return seatedPeople(game).filter((seat) => playerAt(game, seat).id !== '' && !(game.hosted && seat === game.starter));
}

/** Play again seated them, and they have not been heard from since. */
export function isAbsent({ keptOn, moved }: Player): boolean {
  return keptOn === true && !moved;
}

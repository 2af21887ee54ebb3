import type { GameEvent, Level, Person, Seat } from './actions.ts';
import type { Game, Player, Stage } from './state.ts';

/** One action's private copy of the game. Rules change it freely; a refusal throws it away. */
export interface Draft {
  game: Game;
  at: number;
  events: GameEvent[];
}

/** A deep copy of plain JSON, several times as quick as structuredClone or a trip through text. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  // A copy of an array is an array of the same type, which the checker cannot see.
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  }
  return copy;
}

export function enter(draft: Draft, stage: Stage, ms: number): void {
  draft.game.stage = stage;
  startTurn(draft, ms);
}

export function startTurn(draft: Draft, ms: number): void {
  draft.game.turn++;
  resetClock(draft, ms);
}

export function resetClock({ game, at }: Draft, ms: number): void {
  game.deadline = at + ms;
  game.nudgeAt = null;
}

export function newPlayer({ id, name }: Person, level: Level | null = null): Player {
  return { id, name, level, seated: true, moved: false, bank: 0, solves: 0, timeouts: 0 };
}

export function playerAt({ players }: { players: readonly Player[] }, seat: Seat): Player {
  const player = players[seat];
  if (!player) throw new RangeError(`Nobody has seat ${seat}`);
  return player;
}

export function seatOf(game: Game, id: string): Seat | null {
  const seat = game.players.findIndex((player) => player.id === id);
  return seat < 0 ? null : seat;
}

export function seats({ players }: { players: readonly Player[] }): Seat[] {
  return [...players.keys()].filter((seat) => players[seat]?.seated);
}

export function seatedPeople(game: Game): Seat[] {
  return seats(game).filter((seat) => playerAt(game, seat).level === null);
}

export function seatedComputers(game: { players: readonly Player[] }): Seat[] {
  return seats(game).filter((seat) => playerAt(game, seat).level !== null);
}

/** The first seated player from `seat` onwards, going round the table. An empty table, about to close, gives its starter. */
export function seatedFrom(game: Game, seat: Seat): Seat {
  const all = seats(game);
  return all.find((other) => other >= seat) ?? all[0] ?? game.starter;
}

/** Whether the mode has a lobby and seats, rather than being open to the whole channel. */
export function hasSeats({ rules }: Pick<Game, 'rules'>): boolean {
  return rules.mode === 'show' || rules.mode === 'quick';
}

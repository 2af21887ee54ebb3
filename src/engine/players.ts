import type { Level, Person, PlayerNumber } from './actions.ts';
import type { GameCore, Player } from './state.ts';

/** A game or its view. */
export type Roster = { players: readonly Player[]; starter: PlayerNumber | null };

export function playerAt({ players }: Roster, number: PlayerNumber): Player {
  const player = players[number];
  if (!player) throw new RangeError(`There is no player ${number}`);
  return player;
}

export function changePlayer(game: GameCore, number: PlayerNumber, change: Partial<Player>): void {
  game.players[number] = { ...playerAt(game, number), ...change };
}

export function playerOf({ players }: Roster, id: string): PlayerNumber | null {
  const number = players.findIndex((player) => player.id === id);
  return number < 0 ? null : number;
}

/** Their number in the game, which adds them if they are new to it. */
export function enrol(game: GameCore, { id, name }: Person, level: Level | null = null): PlayerNumber {
  return playerOf(game, id) ?? game.players.push({ id, name, level, moved: false, absent: false, out: false }) - 1;
}

export function isStarter(game: Roster, id: string): boolean {
  return game.starter !== null && playerAt(game, game.starter).id === id;
}

export function isOut({ players }: Roster, id: string): boolean {
  return players.some((player) => player.out && player.id === id);
}

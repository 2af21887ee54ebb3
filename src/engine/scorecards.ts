import type { Person } from './actions.ts';
import { hasSeats } from './modes.ts';
import type { Game, Player } from './state.ts';

export interface Scorecard extends Person {
  won: boolean;
  solves: number;
  winnings: number;
  /** Whether the winnings count towards the leaderboard. */
  ranked: boolean;
}

/** Whether a player belongs in the standings: sitting down and leaving again is not playing. */
export function tookPart(game: Pick<Game, 'rules'>, player: Player): boolean {
  return player.moved || (hasSeats(game) && player.seated);
}

/** What a game adds to its people's statistics: nothing unless it was played to the end. */
export function scorecardsOf(game: Game): Scorecard[] {
  const { stage } = game;
  if (stage.kind !== 'over' || stage.ending !== 'finished') return [];
  // A forgotten seat counts as nobody, or one member could be two people.
  const people = [...game.players.entries()].filter(
    ([, player]) => player.level === null && player.id !== '' && tookPart(game, player),
  );
  const ranked = people.length >= 2 && game.rules.pack === null && !game.hosted;
  return people.map(([seat, { id, name, solves, bank }]) => ({
    id,
    name,
    won: stage.winners.includes(seat),
    solves,
    winnings: bank,
    ranked,
  }));
}

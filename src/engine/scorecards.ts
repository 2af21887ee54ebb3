import type { Person } from './actions.ts';
import { hasSeats } from './modes.ts';
import { isAbsent } from './seats.ts';
import type { Game, Player } from './state.ts';

export interface Scorecard extends Person {
  won: boolean;
  solves: number;
  winnings: number;
  /** Whether the winnings count towards the leaderboard. */
  ranked: boolean;
}

/** Who belongs in the scores, the standings and the statistics. Whoever gives up or loses a seat forfeits. */
export function inStandings(game: Pick<Game, 'rules'>, player: Player): boolean {
  return hasSeats(game) ? player.seated : player.moved;
}

/** Whether two people have played. Sitting down and leaving again is not playing. */
export function isContested(game: Game): boolean {
  const { players, stage } = game;
  const played = (player: Player): boolean => player.moved || (stage.kind !== 'lobby' && isPresent(game, player));
  return game.contested || players.filter((player) => isKnown(player) && played(player)).length >= 2;
}

function isPresent(game: Game, player: Player): boolean {
  return inStandings(game, player) && !isAbsent(player);
}

function isKnown({ level, id }: Player): boolean {
  return level === null && id !== '';
}

/** What a game adds to its people's statistics: nothing unless it was played to the end. */
export function scorecardsOf(game: Game): Scorecard[] {
  const { stage } = game;
  if (stage.kind !== 'over' || stage.ending !== 'finished') return [];
  const people = [...game.players.entries()].filter(([, player]) => isKnown(player) && isPresent(game, player));
  const ranked = isContested(game) && game.rules.pack === null && !game.hosted;
  return people.map(([seat, { id, name, solves, bank }]) => ({
    id,
    name,
    won: stage.winners.includes(seat),
    solves,
    winnings: bank,
    ranked,
  }));
}

import type { Actor, Move, SeatNumber } from './actions.ts';
import type { Draft } from './draft.ts';
import { hiddenTiles, isRight, parseAnswer } from './grid.ts';
import { isOut, isStarter } from './players.ts';
import { refuse } from './result.ts';
import { kindOf } from './rounds/index.ts';
import { GOES_ON, type Verdict } from './rounds/kind.ts';
import { pay, seatOf, seatsAuthor, seatsInPlay } from './seats.ts';
import { type Game, isRound } from './stages.ts';
import type { Guess, SeatedCast } from './state.ts';

const MOST_GUESSES = 1000;
const MOST_NAMED = 3;

/** What anyone may know of the sealed guesses. */
export interface GuessesView {
  /** The seats that have made one, at a puzzle in play. */
  sealed: SeatNumber[];
  /** Once the puzzle is over: how those did who guessed for no money. Null if there were none. */
  named: { first: string[]; right: number } | null;
}

/** Whether a member's Solve is a sealed guess, which it is whenever the turn is somebody else's. */
export function mayGuess(game: Game, id: string): boolean {
  const { rules, stage } = game;
  const onTurn = isRound(stage) ? kindOf(stage).turnOf?.(stage) : undefined;
  return onTurn !== undefined && onTurn !== seatOf(game, id) && (!rules.solo || isStarter(game, id));
}

/** A seat's answer in a form that was opened on its own turn is never a guess, though the turn has passed since. */
export function isGuess(game: Game, id: string, move: Move, turn: number | undefined): boolean {
  const isOwnForm = turn !== undefined && seatOf(game, id) !== null;
  return (move.type === 'open-solve' || (move.type === 'solve' && !isOwnForm)) && mayGuess(game, id);
}

/** Turns pass while a guess is typed, so its form is good for as long as its puzzle. */
export function guess({ game }: Draft<Game>, by: Actor, move: Move, turn = game.turn): Verdict {
  const { stage, cast, rules } = game;
  if (cast.kind !== 'seated' || !isRound(stage) || turn < cast.since) return refuse({ code: 'along-late' });
  if (isOut(game, by.id)) return refuse({ code: 'out' });
  if (stage.grid.puzzle.author?.id === by.id) return refuse({ code: 'own-puzzle' });
  if (cast.guesses.some(({ id }) => id === by.id)) return refuse({ code: 'along-guessed' });
  if (cast.guesses.length >= MOST_GUESSES) return refuse({ code: 'crowded' });
  if (!('answer' in move)) return GOES_ON;
  const answer = parseAnswer(move.answer, rules.alphabet, []);
  if (!answer.ok) return answer;
  const right = isRight(answer.value, stage.grid, rules.alphabet);
  cast.guesses.push({ id: by.id, name: by.name, right, stake: stakeOf(game, by.id) });
  return GOES_ON;
}

/** What a member's guess would be worth if they made it now. */
export function stakeOf(game: Game, id: string): Guess['stake'] {
  const { stage, rules } = game;
  const seat = seatOf(game, id);
  if (seat === null || !isRound(stage) || !kindOf(stage).paysGuesses || seatsAuthor(game, seat, stage.grid.puzzle))
    return null;
  const { guessTile, guessMost } = rules.prices;
  return { seat, money: Math.min(hiddenTiles(stage.grid, rules.alphabet).length * guessTile, guessMost) };
}

/** False if the member had no guess to forget. */
export function forgetGuess({ cast }: Game, id: string): boolean {
  if (cast.kind !== 'seated' || !cast.guesses.some((one) => one.id === id)) return false;
  cast.guesses = cast.guesses.filter((one) => one.id !== id);
  return true;
}

/** Each seat that did not solve the puzzle is paid for its first right guess, which is also its best. */
export function payGuesses({ game, events }: Draft, solver: SeatNumber | null): void {
  if (game.cast.kind !== 'seated') return;
  const stakes = game.cast.guesses.flatMap(({ right, stake }) =>
    right && stake && stake.seat !== solver ? stake : [],
  );
  const paid = seatsInPlay(game).flatMap((seat) => stakes.find((stake) => stake.seat === seat) ?? []);
  for (const { seat, money } of paid) pay(game, seat, money);
  if (paid.length > 0) events.push({ type: 'guesses-paid', paid });
}

export function guessesView({ guesses }: SeatedCast, isInPlay: boolean): GuessesView {
  if (isInPlay) return { sealed: [...new Set(guesses.flatMap(({ stake }) => stake?.seat ?? []))], named: null };
  const unpaid = guesses.filter(({ stake }) => !stake);
  const right = unpaid.filter((one) => one.right);
  const first = right.slice(0, MOST_NAMED).map(({ name }) => name);
  return { sealed: [], named: unpaid.length > 0 ? { first, right: right.length } : null };
}

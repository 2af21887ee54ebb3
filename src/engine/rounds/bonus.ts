import type { RoundMove, Seat } from '../actions.ts';
import { callLetters, isComplete, newBoard, parseUnusedLetter, tryAnswer } from '../board.ts';
import { type Draft, enter, playerAt, resetClock, startTurn } from '../draft.ts';
import { isVowel, type Letter } from '../letters.ts';
import type { Puzzle } from '../puzzle.ts';
import { drawLot } from '../random.ts';
import { accept, refuse } from '../result.ts';
import type { BonusRound } from '../state.ts';
import { GOES_ON, solved, type Verdict } from './verdict.ts';

export const BONUS_MS = 60_000;
export const GIVEN_LETTERS: readonly Letter[] = ['R', 'S', 'T', 'L', 'N', 'E'];
const ANSWERS_AT_ONCE = 3;
const PRIZES = [25_000, 25_000, 30_000, 35_000, 40_000, 50_000, 75_000, 100_000];
/** What is picked for a player who lets the time run out. */
const HOUSE_PICKS: readonly Letter[] = ['C', 'D', 'M', 'A'];

export function startBonus(draft: Draft, puzzle: Puzzle, seat: Seat): void {
  const { game } = draft;
  const board = newBoard(puzzle);
  callLetters(board, GIVEN_LETTERS);
  const prize = drawLot(game.random, PRIZES);
  enter(draft, { kind: 'bonus', board, seat, phase: 'picking', picks: [], prize }, game.rules.turnMs);
  // A later ping would pull the consonant menu from under the player, so it comes with the round.
  if (playerAt(game, seat).level === null) draft.events.push({ type: 'nudged', seat });
}

export function picksLeft(picks: readonly Letter[]): { consonants: number; vowels: number } {
  const vowels = picks.filter(isVowel).length;
  return { consonants: 3 - (picks.length - vowels), vowels: 1 - vowels };
}

function hasRoom(picks: readonly Letter[], letter: Letter): boolean {
  return picksLeft(picks)[isVowel(letter) ? 'vowels' : 'consonants'] > 0;
}

export function playBonus(draft: Draft, round: BonusRound, seat: Seat, move: RoundMove): Verdict {
  if (seat !== round.seat) return refuse({ code: 'not-your-turn', name: playerAt(draft.game, round.seat).name });
  if (round.phase === 'picking') {
    if (move.type === 'call') return pick(draft, round, [move.letter]);
    return move.type === 'pick' ? pick(draft, round, move.letters) : refuse({ code: 'pick-first' });
  }
  if (move.type === 'open-solve') return GOES_ON;
  if (move.type !== 'solve') return refuse({ code: 'answers-only' });
  for (const answer of [move.answer, ...(move.others ?? [])].slice(0, ANSWERS_AT_ONCE)) {
    const right = tryAnswer(draft, round.board, seat, answer);
    if (!right.ok) return right;
    if (right.value) return solved(draft, seat, round.prize);
  }
  return GOES_ON;
}

function pick(draft: Draft, round: BonusRound, inputs: readonly string[]): Verdict {
  if (inputs.length === 0) return refuse({ code: 'not-a-letter' });
  for (const input of inputs) {
    const letter = parseUnusedLetter([...round.board.called, ...round.picks], input);
    if (!letter.ok) return letter;
    if (!hasRoom(round.picks, letter.value)) return refuse({ code: 'too-many-picks' });
    round.picks.push(letter.value);
  }
  if (round.picks.length === HOUSE_PICKS.length) return turnPicks(draft, round);
  resetClock(draft, draft.game.rules.turnMs);
  return GOES_ON;
}

function turnPicks(draft: Draft, round: BonusRound): Verdict {
  const count = callLetters(round.board, round.picks);
  draft.events.push({ type: 'picked', seat: round.seat, letters: round.picks, count });
  if (isComplete(round.board)) return solved(draft, round.seat, round.prize);
  round.phase = 'solving';
  startTurn(draft, BONUS_MS);
  return GOES_ON;
}

export function timeOutBonus(draft: Draft, round: BonusRound): Verdict {
  draft.events.push({ type: 'timed-out', seat: round.seat });
  if (round.phase === 'solving') return missPrize(draft, round);
  for (const letter of HOUSE_PICKS) {
    if (!round.picks.includes(letter) && hasRoom(round.picks, letter)) round.picks.push(letter);
  }
  return turnPicks(draft, round);
}

export function leaveBonus(draft: Draft, round: BonusRound, seat: Seat): Verdict {
  return seat === round.seat ? missPrize(draft, round) : GOES_ON;
}

function missPrize(draft: Draft, { seat, prize }: BonusRound): Verdict {
  draft.events.push({ type: 'prize-missed', seat, money: prize });
  return accept({ ended: true, solver: null });
}

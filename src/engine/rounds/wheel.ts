import type { RoundMove, Seat } from '../actions.ts';
import { callLetters, hiddenTiles, isComplete, newBoard, parseUnusedLetter, tryAnswer } from '../board.ts';
import { type Draft, enter, playerAt, resetClock, seatedFrom, startTurn } from '../draft.ts';
import { isVowel, type Letter } from '../letters.ts';
import type { Puzzle } from '../puzzle.ts';
import { drawLot, roll } from '../random.ts';
import { refuse } from '../result.ts';
import type { Board, WheelRound } from '../state.ts';
import { wedgesOf } from '../wedges.ts';
import { GOES_ON, solved, type Verdict } from './verdict.ts';

export const VOWEL_PRICE = 250;
export const MYSTERY_PRIZE = 10_000;
export const HOUSE_MINIMUM = 1000;
const NUDGE_MS = 15_000;
const SOLVE_MS = 30_000;
const TIMEOUTS_TO_UNSEAT = 2;

export function startWheel(draft: Draft, puzzle: Puzzle, number: number, seat: Seat): void {
  const round: WheelRound = {
    kind: 'wheel',
    board: newBoard(puzzle),
    number,
    seat,
    phase: { name: 'choose' },
    purses: draft.game.players.map(() => 0),
    wedge: null,
    extended: false,
  };
  enter(draft, round, draft.game.rules.turnMs);
  draft.events.push({ type: 'begins', seat });
  planNudge(draft, seat);
}

export function hasConsonants(board: Board): boolean {
  return hiddenTiles(board, (letter) => !isVowel(letter)).length > 0;
}

export function hasVowels(board: Board): boolean {
  return hiddenTiles(board, isVowel).length > 0;
}

/** Free once no consonant is left to earn money with, so that a round can always end. */
export function vowelPrice(board: Board): number {
  return hasConsonants(board) ? VOWEL_PRICE : 0;
}

export function purseOf(round: WheelRound): number {
  return round.purses[round.seat] ?? 0;
}

export function playWheel(draft: Draft, round: WheelRound, seat: Seat, move: RoundMove): Verdict {
  if (seat !== round.seat) return refuse({ code: 'not-your-turn', name: playerAt(draft.game, round.seat).name });
  if (move.type !== 'open-solve') {
    playerAt(draft.game, seat).timeouts = 0;
    resetClock(draft, draft.game.rules.turnMs);
  }
  const { phase } = round;
  switch (phase.name) {
    case 'choose':
      return choose(draft, round, move);
    case 'call':
      if (move.type !== 'call') return refuse({ code: 'call-consonant' });
      return callConsonant(draft, round, move.letter, phase);
    case 'mystery':
      if (move.type !== 'mystery') return refuse({ code: 'keep-or-flip' });
      return decideMystery(draft, round, move.flip, phase.stake);
  }
}

function choose(draft: Draft, round: WheelRound, move: RoundMove): Verdict {
  switch (move.type) {
    case 'spin':
      return spin(draft, round);
    case 'call': {
      const letter = parseUnusedLetter(round.board.called, move.letter);
      if (!letter.ok) return letter;
      if (isVowel(letter.value)) return buyVowel(draft, round, letter.value);
      return refuse({ code: hasConsonants(round.board) ? 'spin-first' : 'no-consonants' });
    }
    case 'open-solve':
      draft.game.nudgeAt = null;
      if (!round.extended && draft.game.deadline < draft.at + SOLVE_MS) {
        round.extended = true;
        resetClock(draft, SOLVE_MS);
      }
      return GOES_ON;
    case 'solve': {
      const right = tryAnswer(draft, round.board, round.seat, move.answer);
      if (!right.ok) return right;
      return right.value ? win(draft, round) : passTurn(draft, round);
    }
    default:
      return refuse({ code: 'not-now' });
  }
}

function spin(draft: Draft, round: WheelRound): Verdict {
  if (!hasConsonants(round.board)) return refuse({ code: 'no-consonants' });
  const [place, wedge] = drawLot(draft.game.random, [...wedgesOf(round.number).entries()]);
  const lost = wedge.kind === 'bankrupt' ? purseOf(round) : 0;
  round.wedge = place;
  round.board.fresh = [];
  earn(round, -lost);
  draft.events.push({ type: 'spun', seat: round.seat, wedge, lost });
  if (wedge.kind === 'bankrupt' || wedge.kind === 'lose-turn') return passTurn(draft, round);
  round.phase = { name: 'call', value: wedge.value, mystery: wedge.kind === 'mystery' };
  return GOES_ON;
}

function callConsonant(
  draft: Draft,
  round: WheelRound,
  input: string,
  hit: { value: number; mystery: boolean },
): Verdict {
  const letter = parseUnusedLetter(round.board.called, input);
  if (!letter.ok) return letter;
  if (isVowel(letter.value)) return refuse({ code: 'call-consonant' });
  const count = callLetters(round.board, [letter.value]);
  const money = count * hit.value;
  earn(round, money);
  draft.events.push({ type: 'called', seat: round.seat, letter: letter.value, count, money });
  round.phase = hit.mystery ? { name: 'mystery', stake: money } : { name: 'choose' };
  return afterLetter(draft, round, count);
}

function buyVowel(draft: Draft, round: WheelRound, letter: Letter): Verdict {
  if (!hasVowels(round.board)) return refuse({ code: 'no-vowels' });
  const price = vowelPrice(round.board);
  if (purseOf(round) < price) return refuse({ code: 'cannot-afford' });
  const count = callLetters(round.board, [letter]);
  earn(round, -price);
  draft.events.push({ type: 'called', seat: round.seat, letter, count, money: 0 - price });
  return afterLetter(draft, round, count);
}

function afterLetter(draft: Draft, round: WheelRound, count: number): Verdict {
  if (count === 0) return passTurn(draft, round);
  return isComplete(round.board) ? win(draft, round) : GOES_ON;
}

/** The stake is already in the purse, so a player who falls silent keeps it. */
function decideMystery(draft: Draft, round: WheelRound, flip: boolean, stake: number): Verdict {
  const { seat } = round;
  round.phase = { name: 'choose' };
  if (!flip) {
    draft.events.push({ type: 'mystery', seat, outcome: 'kept', money: stake });
    return GOES_ON;
  }
  if (roll(draft.game.random, 2) === 0) {
    earn(round, MYSTERY_PRIZE - stake);
    draft.events.push({ type: 'mystery', seat, outcome: 'won', money: MYSTERY_PRIZE });
    return GOES_ON;
  }
  draft.events.push({ type: 'mystery', seat, outcome: 'bankrupt', money: purseOf(round) });
  earn(round, -purseOf(round));
  return passTurn(draft, round);
}

export function timeOutWheel(draft: Draft, round: WheelRound): Verdict {
  const player = playerAt(draft.game, round.seat);
  draft.events.push({ type: 'timed-out', seat: round.seat });
  if (++player.timeouts >= TIMEOUTS_TO_UNSEAT) {
    player.seated = false;
    draft.events.push({ type: 'unseated', seat: round.seat });
  }
  return passTurn(draft, round);
}

export function leaveWheel(draft: Draft, round: WheelRound, seat: Seat): Verdict {
  return seat === round.seat ? passTurn(draft, round) : GOES_ON;
}

function earn(round: WheelRound, money: number): void {
  round.purses[round.seat] = purseOf(round) + money;
}

function win(draft: Draft, round: WheelRound): Verdict {
  return solved(draft, round.seat, Math.max(HOUSE_MINIMUM, purseOf(round)));
}

function passTurn(draft: Draft, round: WheelRound): Verdict {
  round.seat = seatedFrom(draft.game, round.seat + 1);
  round.phase = { name: 'choose' };
  round.extended = false;
  startTurn(draft, draft.game.rules.turnMs);
  planNudge(draft, round.seat);
  return GOES_ON;
}

function planNudge({ game, at }: Draft, seat: Seat): void {
  if (playerAt(game, seat).level === null) game.nudgeAt = at + NUDGE_MS;
}

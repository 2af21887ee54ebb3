import type { Refusal, RoundMove, Seat } from '../actions.ts';
import { hiddenTiles, isComplete, newBoard, tryAnswer, turnTiles } from '../board.ts';
import { type Draft, enter, playerAt, resetClock } from '../draft.ts';
import { isVowel } from '../letters.ts';
import type { Puzzle } from '../puzzle.ts';
import { drawLot } from '../random.ts';
import { refuse } from '../result.ts';
import type { Game, RaceRound } from '../state.ts';
import { GOES_ON, solved, unsolved, type Verdict } from './verdict.ts';

/** A clue challenge and a toss-up are one race against the turning tiles, run at different paces. */
export const RACES = {
  challenge: { tickMs: 20_000, lastCallMs: 20_000, triesEach: 3, triesInAll: Infinity, prize: 0 },
  tossup: { tickMs: 2000, lastCallMs: 10_000, triesEach: 1, triesInAll: 6, prize: 1000 },
} as const;

const FLOOR_MS = 20_000;

export function startRace(draft: Draft, puzzle: Puzzle, style: RaceRound['style'], runners: Seat[] | null): void {
  const board = newBoard(puzzle);
  if (style === 'challenge') board.turned = hiddenTiles(board, isVowel);
  const round: RaceRound = { kind: 'race', board, style, runners, tries: [], floor: null };
  enter(draft, round, raceClock(round));
}

export function raceClock({ style, board, floor }: RaceRound): number {
  if (floor !== null) return FLOOR_MS;
  return isComplete(board) ? RACES[style].lastCallMs : RACES[style].tickMs;
}

/** When the race ends if nobody buzzes or solves. */
export function raceEnd(round: RaceRound, deadline: number): number {
  const hidden = hiddenTiles(round.board).length;
  const { tickMs, lastCallMs } = RACES[round.style];
  return round.floor !== null || hidden === 0 ? deadline : deadline + (hidden - 1) * tickMs + lastCallMs;
}

export function playRace(draft: Draft, round: RaceRound, seat: Seat, move: RoundMove): Verdict {
  if (move.type !== 'buzz' && move.type !== 'open-solve' && move.type !== 'solve') {
    return refuse({ code: 'answers-only' });
  }
  const hasFloor = round.floor === seat;
  const bar = hasFloor ? null : barred(draft.game, round, seat);
  if (bar) return refuse(bar);

  if (move.type === 'solve') {
    const right = tryAnswer(draft, round.board, seat, move.answer);
    if (!right.ok) return right;
    if (right.value) return solved(draft, seat, RACES[round.style].prize);
    // An answer typed as a command is the buzz and the answer in one.
    if (!hasFloor) round.tries.push(seat);
    return carryOn(draft, round);
  }
  if (round.style === 'tossup' && !hasFloor) {
    round.floor = seat;
    round.tries.push(seat);
    draft.events.push({ type: 'buzzed', seat });
    resetClock(draft, FLOOR_MS);
  }
  return GOES_ON;
}

function barred(game: Game, round: RaceRound, seat: Seat): Refusal | null {
  if (round.runners && !round.runners.includes(seat)) return { code: 'not-in-race' };
  if (!hasTries(round, seat)) return { code: round.style === 'tossup' ? 'already-buzzed' : 'no-tries-left' };
  if (round.floor !== null) return { code: 'floor-taken', name: playerAt(game, round.floor).name };
  return null;
}

function hasTries({ tries, style }: RaceRound, seat: Seat): boolean {
  return tries.filter((tried) => tried === seat).length < RACES[style].triesEach;
}

export function timeOutRace(draft: Draft, round: RaceRound): Verdict {
  if (round.floor !== null) {
    draft.events.push({ type: 'timed-out', seat: round.floor });
    return carryOn(draft, round);
  }
  const hidden = hiddenTiles(round.board);
  if (hidden.length === 0) return unsolved(draft);
  turnTiles(round.board, [drawLot(draft.game.random, hidden)]);
  resetClock(draft, raceClock(round));
  return GOES_ON;
}

export function leaveRace(draft: Draft, round: RaceRound, seat: Seat): Verdict {
  round.runners &&= round.runners.filter((runner) => runner !== seat);
  return round.floor === null || round.floor === seat ? carryOn(draft, round) : GOES_ON;
}

/** The tiles turn again, unless nobody is left who could answer. */
function carryOn(draft: Draft, round: RaceRound): Verdict {
  const spent = round.tries.length >= RACES[round.style].triesInAll;
  if (spent || round.runners?.every((runner) => !hasTries(round, runner))) return unsolved(draft);
  if (round.floor !== null) {
    round.floor = null;
    resetClock(draft, raceClock(round));
  }
  return GOES_ON;
}

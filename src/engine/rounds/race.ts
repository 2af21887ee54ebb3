import type { Refusal, RoundMove, Seat } from '../actions.ts';
import { hiddenTiles, hiddenVowels, isComplete, newBoard, tryAnswer, turnTiles } from '../board.ts';
import { type Draft, enter, resetClock } from '../draft.ts';
import type { Puzzle } from '../puzzle.ts';
import { drawLot } from '../random.ts';
import { refuse } from '../result.ts';
import type { Rules } from '../rules.ts';
import { playerAt } from '../seats.ts';
import type { Game, RaceRound, RaceStyle } from '../state.ts';
import { GOES_ON, solved, unsolved, type Verdict } from './verdict.ts';

/** A clue challenge and a toss-up are one race against the turning tiles, with different clocks and tries. */
export const TRIES = { challenge: { each: 3, inAll: Infinity }, tossup: { each: 1, inAll: 6 } } as const;

export function startRace(draft: Draft, puzzle: Puzzle, style: RaceStyle, runners: Seat[] | null): void {
  const { rules } = draft.game;
  const board = newBoard(puzzle);
  if (style === 'challenge') board.turned = hiddenVowels(board, rules.alphabet);
  const round: RaceRound = { kind: 'race', board, style, runners, tries: [], floor: null };
  enter(draft, round, raceClock(round, rules));
}

export function raceClock({ style, board, floor }: RaceRound, { clocks, alphabet }: Rules): number {
  if (floor !== null) return clocks.floor;
  return clocks[isComplete(board, alphabet) ? (`${style}LastCall` as const) : (`${style}Step` as const)];
}

/** When the race ends if nobody buzzes or solves. */
export function raceEnd({ style, board, floor }: RaceRound, { rules, deadline }: Game): number {
  const steps = hiddenTiles(board, rules.alphabet).length;
  if (floor !== null || steps === 0) return deadline;
  return deadline + (steps - 1) * rules.clocks[`${style}Step`] + rules.clocks[`${style}LastCall`];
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
    if (right.value) return solved(draft, seat, draft.game.rules.prices[round.style]);
    // An answer typed as a command is the buzz and the answer in one.
    if (!hasFloor) round.tries.push(seat);
    return carryOn(draft, round);
  }
  if (round.style === 'tossup' && !hasFloor) {
    round.floor = seat;
    round.tries.push(seat);
    draft.events.push({ type: 'buzzed', seat });
    resetClock(draft, draft.game.rules.clocks.floor);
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
  return tries.filter((tried) => tried === seat).length < TRIES[style].each;
}

export function timeOutRace(draft: Draft, round: RaceRound): Verdict {
  if (round.floor !== null) {
    draft.events.push({ type: 'timed-out', seat: round.floor });
    return carryOn(draft, round);
  }
  const hidden = hiddenTiles(round.board, draft.game.rules.alphabet);
  if (hidden.length === 0) return unsolved(draft);
  turnTiles(round.board, [drawLot(draft.game.random, hidden)]);
  resetClock(draft, raceClock(round, draft.game.rules));
  return GOES_ON;
}

export function leaveRace(draft: Draft, round: RaceRound, seat: Seat): Verdict {
  round.runners &&= round.runners.filter((runner) => runner !== seat);
  return round.floor === null || round.floor === seat ? carryOn(draft, round) : GOES_ON;
}

/** The tiles turn again, unless nobody is left who could answer. */
function carryOn(draft: Draft, round: RaceRound): Verdict {
  const spent = round.tries.length >= TRIES[round.style].inAll;
  if (spent || round.runners?.every((runner) => !hasTries(round, runner))) return unsolved(draft);
  if (round.floor !== null) {
    round.floor = null;
    resetClock(draft, raceClock(round, draft.game.rules));
  }
  return GOES_ON;
}

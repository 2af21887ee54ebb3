import type { Refusal, RoundMove, Seat } from '../actions.ts';
import { callLetters, isComplete, newBoard, parseUnusedLetter, tryAnswer } from '../board.ts';
import { type Draft, enter, resetClock } from '../draft.ts';
import type { Puzzle } from '../puzzle.ts';
import { refuse } from '../result.ts';
import type { ClassicRound } from '../state.ts';
import { GOES_ON, solved, unsolved, type Verdict } from './verdict.ts';

const MISSES_TO_WATCH = 3;

export function startClassic(draft: Draft, puzzle: Puzzle): void {
  const { points, clocks } = draft.game.rules;
  enter(draft, { kind: 'classic', board: newBoard(puzzle), points, trail: [] }, clocks.idle);
}

export function playClassic(draft: Draft, round: ClassicRound, seat: Seat, move: RoundMove): Verdict {
  const { alphabet } = draft.game.rules;
  const restraint = restrain(draft, round, seat);
  if (restraint) return refuse(restraint);

  switch (move.type) {
    case 'open-solve':
      return GOES_ON;
    case 'call': {
      const letter = parseUnusedLetter(round.board.called, alphabet, move.letter);
      if (!letter.ok) return letter;
      const count = callLetters(round.board, alphabet, [letter.value]);
      draft.events.push({ type: 'called', seat, letter: letter.value, count, money: 0 });
      return score(draft, round, seat, count > 0, isComplete(round.board, alphabet));
    }
    case 'solve': {
      const right = tryAnswer(draft, round.board, seat, move.answer);
      return right.ok ? score(draft, round, seat, right.value, right.value) : right;
    }
    default:
      return refuse({ code: 'letters-only' });
  }
}

/** So that one member cannot spoil the game for the others. */
function restrain({ game, at }: Draft, { trail }: ClassicRound, seat: Seat): Refusal | null {
  const crowd = new Set(trail.map((move) => move.seat)).size;
  const misses = trail.filter((move) => move.seat === seat && !move.hit);
  if (crowd >= 3 && misses.length >= MISSES_TO_WATCH) return { code: 'watching' };
  const lastMiss = misses.at(-1);
  const until = crowd >= 2 && lastMiss ? lastMiss.at + game.rules.clocks.afterMiss : at;
  return at < until ? { code: 'wait', until } : null;
}

function score(draft: Draft, round: ClassicRound, seat: Seat, hit: boolean, won: boolean): Verdict {
  round.trail.push({ seat, hit, at: draft.at });
  if (won) return solved(draft, seat, 0);
  if (!hit && --round.points === 0) return unsolved(draft);
  resetClock(draft, draft.game.rules.clocks.idle);
  return GOES_ON;
}

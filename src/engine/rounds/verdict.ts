import type { Refusal, Seat } from '../actions.ts';
import type { Draft } from '../draft.ts';
import { accept, type Result } from '../result.ts';
import { playerAt } from '../seats.ts';

/** Where an action leaves a round: going on, or ended, with its solver if it has one. */
export type Progress = { ended: false } | { ended: true; solver: Seat | null };
export type Verdict = Result<Progress, Refusal>;

export const GOES_ON: Verdict = accept({ ended: false });

export function solved(draft: Draft, seat: Seat, money: number): Verdict {
  const player = playerAt(draft.game, seat);
  player.bank += money;
  player.solves++;
  draft.events.push({ type: 'solved', seat, money });
  return accept({ ended: true, solver: seat });
}

export function unsolved(draft: Draft): Verdict {
  draft.events.push({ type: 'unsolved' });
  return accept({ ended: true, solver: null });
}

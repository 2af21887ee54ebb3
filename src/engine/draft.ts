import type { GameEvent } from './actions.ts';
import type { Game, Stage } from './state.ts';

/** One action's private copy of the game. Rules change it freely; a refusal throws it away. */
export interface Draft {
  game: Game;
  at: number;
  events: GameEvent[];
}

/** The rules never change, so they are shared. */
export function draftOf({ rules, ...rest }: Game, at: number): Draft {
  return { game: { rules, ...copyOf(rest) }, at, events: [] };
}

/** A deep copy of plain JSON, several times as quick as structuredClone or a trip through text. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  // A copy of an array is an array of the same type, which the checker cannot see.
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  }
  return copy;
}

export function enter(draft: Draft, stage: Stage, ms: number): void {
  draft.game.stage = stage;
  startTurn(draft, ms);
}

export function startTurn(draft: Draft, ms: number): void {
  draft.game.turn++;
  resetClock(draft, ms);
}

export function resetClock({ game, at }: Draft, ms: number): void {
  game.clockSetAt = at;
  game.deadline = at + ms;
  game.nudgeAt = null;
}

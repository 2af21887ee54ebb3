import type { Actor, HostMove } from './actions.ts';
import { type Draft, resetClock } from './draft.ts';
import { vacate } from './leaving.ts';
import { changePlayer, enrol, isStarter, playerOf } from './players.ts';
import type { Puzzle } from './puzzle.ts';
import { refuse } from './result.ts';
import { ENDED, GOES_ON, type Verdict } from './rounds/kind.ts';
import { end, fullTime, startNextAct } from './running-order.ts';
import { type Game, isRound } from './stages.ts';
import type { NightCast, Tally } from './state.ts';

export const MOST_NIGHT_PUZZLES = 50;

/** A puzzle that a night played, and what each seat made of it: null for no answer, and 0 for only wrong ones. */
export interface Column {
  phrase: string;
  money: (number | null)[];
}

/** What only the host may see: the puzzle in play, and the next. */
export interface Script {
  current: string | null;
  coming: { phrase: string; category: string } | null;
}

/** What the host of a night does from their panel. */
export function playHost(draft: Draft<Game>, by: Actor, { does }: HostMove): Verdict {
  const { game } = draft;
  const { cast: night } = game;
  if (night.kind !== 'night') return refuse({ code: 'not-a-night' });
  if (does === 'take-over' && by.moderator) {
    game.starter = enrol(game, by);
    stepAside(draft, by);
    if (!night.hosts.includes(game.starter)) night.hosts.push(game.starter);
  }
  if (!isStarter(game, by.id)) return refuse({ code: 'not-the-host' });
  if (does === 'pause' || night.heldUntil !== null) night.heldUntil = draft.at + game.rules.clocks.hostGone;

  if (does === 'start' && night.heldUntil !== null) {
    night.heldUntil = null;
    resetClock(draft, fullTime(game));
  } else if (does === 'next') {
    // A host who has paused in mid-puzzle wants to talk over its answer, so the night stays paused.
    if (isRound(game.stage)) return ENDED;
    night.heldUntil = null;
    carryOn(draft, night);
  } else if (does === 'end') end(draft, 'stopped');
  return GOES_ON;
}

/** Whoever chooses when a night ends cannot win it. */
export function stepAside(draft: Draft<Game>, { id }: Actor): void {
  const player = playerOf(draft.game, id);
  if (player === null) return;
  changePlayer(draft.game, player, { moved: false });
  vacate(draft, id);
}

/** A night deals from its own puzzles, and ends once they are played or its host has stayed away. */
export function carryOn(draft: Draft<Game>, night: NightCast): void {
  const { actIndex } = draft.game;
  const puzzle = night.heldUntil === null && night.puzzles[actIndex + 1];
  if (puzzle && actIndex >= 0) night.sheets.push(sheetOf(night.tally));
  if (puzzle) startNextAct(draft, puzzle);
  else end(draft, 'abandoned');
}

export function resultColumnsOf({ cast, actIndex }: Game): Column[] {
  if (cast.kind !== 'night' || actIndex < 0) return [];
  return [...cast.sheets, sheetOf(cast.tally)].map((sheet, index) => ({
    phrase: cast.puzzles[index]?.phrase ?? '',
    money: sheet.split(',').map((cell) => (cell === '' ? null : Number(cell))),
  }));
}

function sheetOf({ right, missed }: Tally): string {
  const cells: number[] = [];
  for (const seat of missed) cells[seat] = 0;
  for (const { seat, money } of right) cells[seat] = money;
  return cells.join();
}

export function scriptOf({ cast, actIndex, stage }: Game): Script {
  const coming = cast.kind === 'night' && cast.puzzles[actIndex + 1];
  return {
    current: isRound(stage) ? stage.grid.puzzle.phrase : null,
    coming: coming ? { phrase: coming.phrase, category: coming.category } : null,
  };
}

/** The puzzles whose answers a game has yet to show: the one in play, and a night's that are still to come. */
export function secretsOf({ stage, cast, actIndex }: Game): Puzzle[] {
  const coming = cast.kind === 'night' ? cast.puzzles.slice(actIndex + 1) : [];
  return isRound(stage) ? [stage.grid.puzzle, ...coming] : coming;
}

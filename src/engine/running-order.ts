import type { Seat } from './actions.ts';
import { type Draft, enter, playerAt, seatedFrom, seats } from './draft.ts';
import type { Puzzle } from './puzzle.ts';
import { drawLot } from './random.ts';
import { startBonus } from './rounds/bonus.ts';
import { startClassic } from './rounds/classic.ts';
import { startRace } from './rounds/race.ts';
import { startWheel } from './rounds/wheel.ts';
import type { Act, Board, Ending, Game, Round } from './state.ts';

/** Long enough to read a solved puzzle; before the first one, to get ready. */
export const PAUSE_MS = 7000;
const GET_READY_MS = 3000;

/** Each mode is an order of acts. Null means that the game is over. */
export function nextAct(game: Game): Act | null {
  const { act, rules } = game;
  const first = (kind: Act['kind']): Act => ({ kind, number: 1 });
  const again = act && act.number < rules.rounds ? { kind: act.kind, number: act.number + 1 } : null;
  switch (rules.mode) {
    case 'classic':
    case 'challenge':
      return act ? null : first(rules.mode);
    case 'quick':
      return act ? null : first('wheel');
    case 'tossup':
      return act ? again : first('tossup');
    case 'show':
      if (!act) return first('opener');
      if (act.kind === 'opener') return first('wheel');
      if (act.kind === 'wheel') return again ?? first(leaders(game).length > 1 ? 'tiebreak' : 'bonus');
      return act.kind === 'tiebreak' ? first('bonus') : null;
  }
}

export function startAct(draft: Draft, act: Act, puzzle: Puzzle): void {
  const { game } = draft;
  game.act = act;
  game.news = [];
  switch (act.kind) {
    case 'classic':
      startClassic(draft, puzzle);
      break;
    case 'challenge':
    case 'tossup':
      startRace(draft, puzzle, act.kind, game.rules.solo ? [game.starter] : null);
      break;
    case 'opener':
      startRace(draft, puzzle, 'tossup', seats(game));
      break;
    case 'tiebreak':
      startRace(draft, puzzle, 'tossup', leaders(game));
      break;
    case 'wheel': {
      const opener = seatedFrom(game, game.favoured ?? drawLot(game.random, seats(game)));
      game.favoured = seatedFrom(game, opener + 1);
      startWheel(draft, puzzle, act.number, opener);
      break;
    }
    case 'bonus': {
      const tied = leaders(game);
      game.favoured = tied.find((seat) => seat === game.favoured) ?? drawLot(game.random, tied);
      startBonus(draft, puzzle, game.favoured);
      break;
    }
  }
}

export function endRound(draft: Draft, round: Round, solver: Seat | null): void {
  const { game } = draft;
  const { mode } = game.rules;
  if (mode === 'classic' || mode === 'challenge') {
    end(draft, 'finished');
    return;
  }
  if (mode === 'show' && round.kind === 'race') {
    const contenders = game.act?.kind === 'tiebreak' ? leaders(game) : seats(game);
    game.favoured = solver ?? drawLot(game.random, contenders);
    if (solver === null && contenders.length > 1) draft.events.push({ type: 'drawn', seat: game.favoured });
  }
  pause(draft, round.board);
}

export function pause(draft: Draft, board: Board | null): void {
  enter(draft, { kind: 'pause', board }, board ? PAUSE_MS : GET_READY_MS);
}

/** A game cut short in its last pause has been played to the end all the same. */
export function end(draft: Draft, how: Ending): void {
  const { game } = draft;
  const { stage } = game;
  const ending = stage.kind === 'pause' && !nextAct(game) ? 'finished' : how;
  game.news = [];
  const board = stage.kind === 'lobby' ? null : stage.board;
  const trail = stage.kind === 'classic' ? stage.trail.map((move) => move.hit) : [];
  enter(draft, { kind: 'over', board, ending, winners: ending === 'finished' ? winners(game) : [], trail }, 0);
}

function leaders(game: Game): Seat[] {
  const most = Math.max(...seats(game).map((seat) => playerAt(game, seat).bank));
  return seats(game).filter((seat) => playerAt(game, seat).bank === most);
}

function winners(game: Game): Seat[] {
  const everyone = [...game.players.keys()];
  const solvers = everyone.filter((seat) => playerAt(game, seat).solves > 0);
  switch (game.rules.mode) {
    case 'classic':
      return solvers.length > 0 ? everyone.filter((seat) => playerAt(game, seat).moved) : [];
    case 'challenge':
    case 'quick':
      return solvers;
    case 'tossup':
      return leaders(game).filter((seat) => solvers.includes(seat));
    case 'show':
      return everyone.filter((seat) => seat === game.favoured);
  }
}

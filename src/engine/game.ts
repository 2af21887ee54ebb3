import type { Action, GameEvent, Move, Person, Refusal } from './actions.ts';
import { due, resume, timeOut } from './deadlines.ts';
import { type Draft, draftOf } from './draft.ts';
import { seatTable } from './lobby.ts';
import { hasSeats } from './modes.ts';
import { forget, playMove } from './moves.ts';
import { isGuess, playAlong } from './play-along.ts';
import type { Puzzle } from './puzzle.ts';
import { seedRandom } from './random.ts';
import { accept, type Result, refuse } from './result.ts';
import { GOES_ON, type Progress, type Verdict } from './rounds/verdict.ts';
import type { Rules } from './rules.ts';
import { end, endRound, nextAct, pause, startAct } from './running-order.ts';
import { newPlayer, seatedPeople } from './seats.ts';
import { GAME_VERSION, type Game, type Player } from './state.ts';

export interface Setup {
  id: string;
  at: number;
  seed: readonly number[];
  starter: Person | null;
  rules: Rules;
  /** The first puzzle, for a game that begins without a lobby or a pause. */
  puzzle?: Puzzle;
  hosted?: boolean;
  /** The puzzles of a night, which waits for its starter to begin it. */
  night?: Puzzle[];
  /** The last game's table, to sit in the lobby with the starter. */
  table?: readonly Player[];
}

export interface Played {
  game: Game;
  events: GameEvent[];
}

export function newGame({ id, at, seed, starter, rules, puzzle, hosted = false, ...more }: Setup): Game {
  const game: Game = {
    version: GAME_VERSION,
    id,
    rules,
    random: seedRandom(seed),
    players: starter ? [newPlayer(starter)] : [],
    starter: starter ? 0 : null,
    hosted,
    act: null,
    favoured: null,
    stage: { kind: 'lobby' },
    unanswered: 0,
    contested: false,
    turn: 0,
    clockSetAt: at,
    deadline: at + rules.clocks.lobby,
    nudgeAt: null,
    news: [],
    beat: 0,
  };
  const draft: Draft = { game, at, events: [] };
  if (puzzle) deal(draft, puzzle);
  else if (!hasSeats(game)) pause(draft, null);
  if (more.table) seatTable(game, more.table);
  if (more.night) game.night = { puzzles: more.night, hosts: [0], heldUntil: at + rules.clocks.hostGone, sheets: [] };
  return game;
}

/** The one step of every game. It never changes the game that it is given, and gives it back if nothing happened. */
export function play(before: Game, action: Action): Result<Played, Refusal> {
  if (before.stage.kind === 'over' && action.type !== 'forget') return refuse({ code: 'over' });
  const draft = draftOf(before, action.at);
  const verdict = apply(draft, action);
  if (!verdict.ok) return verdict;

  const { game, events } = draft;
  const onlyLooked = action.type === 'move' && action.move.type === 'open-solve' && events.length === 0;
  if (onlyLooked && game.deadline === before.deadline && game.nudgeAt === before.nudgeAt) {
    return accept({ game: before, events });
  }
  settle(draft, verdict.value);
  return accept({ game, events });
}

/** What follows from any action: empty seats end the game, an ended round moves it on, and events become news. */
function settle(draft: Draft, progress: Progress): void {
  const { game, events } = draft;
  const { stage } = game;
  const [heir] = seatedPeople(game);
  if (heir === undefined && hasSeats(game)) {
    if (stage.kind !== 'over') end(draft, 'abandoned');
  } else {
    if (hasSeats(game) && !game.players[game.starter ?? -1]?.seated) game.starter = heir ?? null;
    if (progress.ended && stage.kind !== 'lobby' && stage.kind !== 'pause' && stage.kind !== 'over') {
      endRound(draft, stage, progress.solver);
    }
  }
  const news = events.filter((event) => event.type !== 'nudged');
  if (news.length > 0) {
    game.news = news;
    game.beat++;
  }
}

function apply(draft: Draft, action: Action): Verdict {
  const { game } = draft;
  switch (action.type) {
    case 'move':
      if (isGuess(game, action.by.id, action.move)) return playAlong(draft, action.by, action.move, action.turn);
      if (action.turn !== undefined && action.turn !== game.turn && !outlivesTurn(action.move))
        return refuse({ code: action.move.type === 'solve' ? 'too-late' : 'stale' });
      return playMove(draft, action.by, action.move);
    case 'resume':
      return resume(draft);
    case 'forget':
      return forget(draft, action.id);
    case 'timeout':
    case 'nudge':
    case 'deal': {
      const next = due(game);
      if (next?.type !== action.type || action.at < next.at) return refuse({ code: 'not-due' });
      if (action.type === 'deal') return deal(draft, action.puzzle);
      return action.type === 'nudge' ? nudge(draft) : timeOut(draft);
    }
  }
}

function deal(draft: Draft, puzzle: Puzzle): Verdict {
  const act = nextAct(draft.game);
  if (act) startAct(draft, act, puzzle);
  return GOES_ON;
}

function nudge({ game, events, at }: Draft): Verdict {
  game.clockSetAt = at;
  game.nudgeAt = null;
  if (game.stage.kind === 'wheel') events.push({ type: 'nudged', seat: game.stage.seat });
  return GOES_ON;
}

/** A night goes on by itself while its host's panel may stand still, and only Next would then mean something else. */
function outlivesTurn(move: Move): boolean {
  return move.type === 'host' && move.does !== 'next';
}

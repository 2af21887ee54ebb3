import type { Action, GameEvent, Person, PlayerNumber, Refusal } from './actions.ts';
import { isParty, newCast } from './casts.ts';
import { due, nudge, resume, timeOut } from './deadlines.ts';
import { type Draft, draftOf, resetClock } from './draft.ts';
import { guess, isGuess } from './guesses.ts';
import { forget } from './leaving.ts';
import { type Regular, seatLineup, seatPlayer } from './lobby.ts';
import { modeOf } from './modes.ts';
import { playMove } from './moves.ts';
import { changePlayer, enrol, playerAt, playerOf } from './players.ts';
import type { Puzzle } from './puzzle.ts';
import { seedRandom } from './random.ts';
import { accept, type Result, refuse } from './result.ts';
import { ACTS, type ActKind } from './rounds/index.ts';
import { GOES_ON, type Progress, type Verdict } from './rounds/kind.ts';
import type { Rules } from './rules.ts';
import { actsOf, end, endRound, isReady, orderOf, pause, startNextAct } from './running-order.ts';
import { countInPlay, newSeat, peopleSeats, seatAt } from './seats.ts';
import { GAME_VERSION, type Game, isRound } from './stages.ts';
import type { Cast } from './state.ts';
import { isTurning, waitForWheel } from './turning.ts';

export interface Setup {
  id: string;
  at: number;
  seed: readonly number[];
  starter: Person | null;
  rules: Rules;
  /** The running order, if it is not the mode's own. */
  acts?: readonly ActKind[];
  /** The first puzzle, for a game that begins without a lobby or a pause. */
  puzzle?: Puzzle;
  /** The starter wrote that puzzle. */
  authored?: boolean;
  /** The puzzles of a night, which waits for its starter to begin it. */
  night?: Puzzle[];
  /** Those who sit in the lobby with the starter from the beginning. */
  lineup?: readonly Regular[];
}

export interface Played {
  game: Game;
  events: GameEvent[];
}

/** The act that a game opens on, unless it has a lobby or a pause first. */
export function openingAct({ rules }: Pick<Setup, 'rules'>): ActKind | undefined {
  const { cast, forMoney, acts } = modeOf({ rules });
  return cast === 'seated' || forMoney ? undefined : acts[0];
}

export function newGame(setup: Setup): Game {
  const { id, at, seed, starter, rules, puzzle, acts = actsOf(rules.mode, rules.rounds) } = setup;
  const cast = castOf(setup);
  const misfit = acts.find((act) => !ACTS[act].casts.includes(cast.kind));
  if (misfit) throw new RangeError(`The act "${misfit}" cannot be played by a cast that is "${cast.kind}"`);
  const game: Game = {
    version: GAME_VERSION,
    id,
    rules,
    random: seedRandom(seed),
    players: [],
    seats: Array.from({ length: rules.teams }, (_, team) => newSeat([], team)),
    cast,
    starter: null,
    order: orderOf(acts),
    actIndex: -1,
    stage: { kind: 'lobby', grid: null },
    contested: false,
    turn: 0,
    clockSetAt: at,
    deadline: at + rules.clocks.lobby,
    nudge: null,
    news: [],
    beat: 0,
    mover: null,
  };
  game.starter = starter && enrol(game, starter);
  if (game.starter !== null && (cast.kind === 'seated' || (cast.kind === 'open' && !cast.authored)))
    seatPlayer(game, game.starter);
  const draft: Draft<Game> = { game, at, events: [] };
  if (puzzle) startNextAct(draft, puzzle);
  else if (cast.kind === 'seated') seatLineup(game, setup.lineup ?? []);
  else pause(draft, null);
  return game;
}

function castOf({ rules, at, authored, night }: Setup): Cast {
  const cast = newCast(modeOf({ rules }).cast, authored);
  if (!night || cast.kind !== 'party') return cast;
  return { ...cast, kind: 'night', puzzles: night, hosts: [0], heldUntil: at + rules.clocks.hostGone, sheets: [] };
}

/** The one step of every game. It never changes the game that it is given, and gives it back if nothing happened. */
export function play(before: Game, action: Action): Result<Played, Refusal> {
  if (before.stage.kind === 'over' && action.type !== 'forget') return refuse({ code: 'over' });
  const draft = draftOf(before, action.at);
  const verdict = apply(draft, action);
  // Any other reason could give away where the wheel will stop.
  if (!verdict.ok)
    return action.type === 'move' && isTurning(before, action.at) ? refuse({ code: 'turning' }) : verdict;

  const { game, events } = draft;
  const onlyLooked = action.type === 'move' && action.move.type === 'open-solve' && events.length === 0;
  // Opening a form changes nothing, unless it moves the clock or is how a party learns whom to wait for.
  const joinedParty = onlyLooked && isParty(game) && countInPlay(game) !== countInPlay(before);
  if (onlyLooked && !joinedParty && game.deadline === before.deadline && game.nudge?.at === before.nudge?.at)
    return accept({ game: before, events });
  settle(draft, verdict.value, action.type === 'move' ? playerOf(game, action.by.id) : null);
  if ('turning' in action && action.turning && events.some(({ type }) => type === 'spun')) waitForWheel(game);
  return accept({ game, events });
}

/** What follows from any action: empty seats end the game, an ended round or pause moves it on, and events become news. */
function settle(draft: Draft<Game>, progress: Progress, mover: PlayerNumber | null): void {
  const { game, events } = draft;
  if (game.cast.kind === 'seated' && game.stage.kind !== 'over') {
    const people = peopleSeats(game).flatMap((seat) => seatAt(game, seat).players);
    if (people[0] === undefined) end(draft, 'abandoned');
    else if (!people.includes(game.starter ?? -1)) game.starter = people[0];
  }
  if (progress.is !== 'going' && isRound(game.stage)) endRound(draft, game.stage, progress);
  if (isReady(game) && game.deadline > draft.at) resetClock(draft, 0);
  const news = events.filter((event) => event.type !== 'nudged');
  if (news.length > 0) {
    game.news = news;
    game.beat++;
    game.mover = mover;
  }
}

function apply(draft: Draft<Game>, action: Action): Verdict {
  const { game } = draft;
  switch (action.type) {
    case 'move': {
      const { by, move, turn } = action;
      hear(game, by.id);
      if (move.type === 'guess' || isGuess(game, by.id, move, turn)) return guess(draft, by, move, turn);
      if (isStale(game, action)) return refuse({ code: move.type === 'solve' ? 'too-late' : 'stale' });
      return playMove(draft, by, move);
    }
    case 'resume':
      return resume(draft);
    case 'heard':
      hear(game, action.id);
      return GOES_ON;
    case 'forget':
      return forget(draft, action.id);
    case 'timeout':
    case 'nudge':
    case 'deal': {
      const next = due(game);
      if (next?.type !== action.type || action.at < next.at) return refuse({ code: 'not-due' });
      if (action.type !== 'deal') return action.type === 'nudge' ? nudge(draft) : timeOut(draft);
      startNextAct(draft, action.puzzle);
      return GOES_ON;
    }
  }
}

function hear(game: Game, id: string): void {
  const player = playerOf(game, id);
  if (player !== null && playerAt(game, player).absent) changePlayer(game, player, { absent: false });
}

function isStale(game: Game, { move, turn = game.turn, beat = game.beat }: Extract<Action, { type: 'move' }>): boolean {
  // A host's panel may be behind the night, and only its Next would then skip the wrong puzzle. Join means one thing.
  if (move.type === 'host' ? move.does !== 'next' : move.type === 'join' && game.rules.teams > 0) return false;
  // Two teammates who press on the same board make one move.
  return turn !== game.turn || (beat !== game.beat && ['spin', 'call', 'pick', 'mystery', 'pass'].includes(move.type));
}

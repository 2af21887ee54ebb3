import type { GameEvent, Seat } from './actions.ts';
import type { Face } from './layout.ts';
import { CONSONANTS, type Letter, tilesOf, VOWELS } from './letters.ts';
import { picksLeft } from './rounds/bonus.ts';
import { raceEnd } from './rounds/race.ts';
import { hasConsonants, hasVowels, purseOf, vowelPrice } from './rounds/wheel.ts';
import { nextAct } from './running-order.ts';
import type { Act, Board, Ending, Game, Player, RaceRound, Rules, WheelPhase, WheelRound } from './state.ts';

export interface BoardView {
  category: string;
  faces: Face[];
  fresh: number[];
  called: Letter[];
  wrong: string[];
}

/** A board whose round is over. */
export interface AnswerView extends BoardView {
  answer: string;
}

/** The letters that may be called right now. */
export interface Offer {
  consonants: Letter[];
  vowels: Letter[];
}

export interface ClassicView {
  kind: 'classic';
  board: BoardView;
  offer: Offer;
  points: number;
}

export interface RaceView extends Pick<RaceRound, 'style' | 'runners' | 'tries' | 'floor'> {
  kind: 'race';
  board: BoardView;
}

export interface WheelView {
  kind: 'wheel';
  board: BoardView;
  offer: Offer;
  number: number;
  seat: Seat;
  phase: WheelPhase;
  purses: number[];
  wedge: number | null;
  consonantsLeft: boolean;
  vowelsLeft: boolean;
  vowelPrice: number;
}

export interface BonusView {
  kind: 'bonus';
  board: BoardView;
  offer: Offer;
  seat: Seat;
  phase: 'picking' | 'solving';
  picks: Letter[];
}

export interface OverView {
  kind: 'over';
  board: AnswerView | null;
  ending: Ending;
  winners: Seat[];
  trail: boolean[];
}

export type StageView =
  | { kind: 'lobby' }
  | ClassicView
  | RaceView
  | WheelView
  | BonusView
  | { kind: 'pause'; board: AnswerView | null; next: Act | null }
  | OverView;

/** All that anyone may know of a game. Renderers and computer players get nothing else. */
export interface View {
  id: string;
  turn: number;
  rules: Rules;
  players: Player[];
  starter: Seat;
  hosted: boolean;
  act: Act | null;
  stage: StageView;
  deadline: number;
  news: GameEvent[];
  beat: number;
}

export function view(game: Game): View {
  const { id, turn, rules, players, starter, hosted, act, stage, news, beat } = game;
  const deadline = stage.kind === 'race' ? raceEnd(stage, game.deadline) : game.deadline;
  return { id, turn, rules, players, starter, hosted, act, stage: stageView(game), deadline, news, beat };
}

function stageView(game: Game): StageView {
  const { stage } = game;
  switch (stage.kind) {
    case 'lobby':
      return { kind: 'lobby' };
    case 'classic':
      return { kind: 'classic', board: boardView(stage.board), offer: offer(stage.board.called), points: stage.points };
    case 'race': {
      const { style, runners, tries, floor } = stage;
      return { kind: 'race', board: boardView(stage.board), style, runners, tries, floor };
    }
    case 'wheel':
      return wheelView(stage);
    case 'bonus': {
      const { board, seat, phase, picks } = stage;
      const left = picksLeft(picks);
      const letters = offer([...board.called, ...picks], left.consonants > 0, left.vowels > 0);
      return { kind: 'bonus', board: boardView(board), offer: letters, seat, phase, picks };
    }
    case 'pause':
      return { kind: 'pause', board: stage.board && answerView(stage.board), next: nextAct(game) };
    case 'over': {
      const { ending, winners, trail } = stage;
      return { kind: 'over', board: stage.board && answerView(stage.board), ending, winners, trail };
    }
  }
}

function wheelView(round: WheelRound): WheelView {
  const { board, number, seat, phase, purses, wedge } = round;
  const [consonantsLeft, vowelsLeft, price] = [hasConsonants(board), hasVowels(board), vowelPrice(board)];
  const canBuy = phase.name === 'choose' && vowelsLeft && purseOf(round) >= price;
  return {
    kind: 'wheel',
    board: boardView(board),
    offer: offer(board.called, phase.name === 'call', canBuy),
    number,
    seat,
    phase,
    purses,
    wedge,
    consonantsLeft,
    vowelsLeft,
    vowelPrice: price,
  };
}

function offer(used: readonly Letter[], consonants = true, vowels = true): Offer {
  const unused = (letters: readonly Letter[]): Letter[] => letters.filter((letter) => !used.includes(letter));
  return { consonants: consonants ? unused(CONSONANTS) : [], vowels: vowels ? unused(VOWELS) : [] };
}

function boardView({ puzzle, turned, fresh, called, wrong }: Board): BoardView {
  const faces = tilesOf(puzzle.phrase).map(({ glyph, letter }, place) =>
    letter && !turned.includes(place) ? null : glyph,
  );
  return { category: puzzle.category, faces, fresh, called, wrong };
}

function answerView({ puzzle, called }: Board): AnswerView {
  const faces = tilesOf(puzzle.phrase).map((tile) => tile.glyph);
  return { category: puzzle.category, faces, fresh: [], called, wrong: [], answer: faces.join('') };
}

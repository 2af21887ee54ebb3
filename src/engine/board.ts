import type { Refusal, Seat } from './actions.ts';
import { answerKey, matches } from './answers.ts';
import type { Draft } from './draft.ts';
import { type Alphabet, isVowel, type Letter, parseLetter, tilesOf } from './letters.ts';
import type { Puzzle } from './puzzle.ts';
import { roll } from './random.ts';
import { accept, type Result, refuse } from './result.ts';
import type { Board } from './state.ts';
import { parseText, tidy } from './text.ts';

const WRONG_ANSWERS_KEPT = 20;

export function newBoard(puzzle: Puzzle): Board {
  return { puzzle, turned: [], fresh: [], called: [], wrong: [] };
}

/** The places of the tiles still hidden, or of those whose letter passes the test. */
export function hiddenTiles(
  board: Board,
  alphabet: Alphabet,
  test: (letter: Letter) => boolean = () => true,
): number[] {
  const hidden: number[] = [];
  tilesOf(board.puzzle.phrase, alphabet).forEach(({ letter }, place) => {
    if (letter && test(letter) && !board.turned.includes(place)) hidden.push(place);
  });
  return hidden;
}

export function hiddenVowels(board: Board, alphabet: Alphabet): number[] {
  return hiddenTiles(board, alphabet, (letter) => isVowel(letter, alphabet));
}

export function isComplete(board: Board, alphabet: Alphabet): boolean {
  return hiddenTiles(board, alphabet).length === 0;
}

export function turnTiles(board: Board, places: number[]): void {
  board.turned.push(...places);
  board.fresh = places;
}

/** Turns that many hidden tiles, or all that are left, by lot. */
export function turnAtRandom({ game }: Draft, board: Board, count: number): void {
  const hidden = hiddenTiles(board, game.rules.alphabet);
  const draw = (): number[] => hidden.splice(roll(game.random, hidden.length), 1);
  turnTiles(board, Array.from({ length: Math.min(count, hidden.length) }, draw).flat());
}

/** Marks the letters as used, and gives the number of tiles that they turn. */
export function callLetters(board: Board, alphabet: Alphabet, letters: readonly Letter[]): number {
  const places = hiddenTiles(board, alphabet, (letter) => letters.includes(letter));
  board.called.push(...letters);
  turnTiles(board, places);
  return places.length;
}

export function parseUnusedLetter(used: readonly Letter[], alphabet: Alphabet, input: string): Result<Letter, Refusal> {
  const letter = parseLetter(input, alphabet);
  if (!letter) return refuse({ code: 'not-a-letter' });
  return used.includes(letter) ? refuse({ code: 'used-letter', letter }) : accept(letter);
}

/** An answer as it is judged and quoted. One that could not be right is refused, and so costs nothing. */
export function parseAnswer(input: string, alphabet: Alphabet, tried: readonly string[]): Result<string, Refusal> {
  const parsed = parseText('answer', tidy(input));
  if (!parsed.ok) return parsed;
  const key = answerKey(parsed.value, alphabet);
  if (key === '') return refuse({ code: 'not-an-answer' });
  return tried.some((wrong) => answerKey(wrong, alphabet) === key) ? refuse({ code: 'tried-already' }) : parsed;
}

export function isRight(answer: string, { puzzle, turned }: Board, alphabet: Alphabet): boolean {
  return matches(answer, puzzle.phrase, alphabet, turned);
}

/** Whether the answer is right. A wrong one goes into the news. */
export function tryAnswer(draft: Draft, board: Board, seat: Seat, input: string): Result<boolean, Refusal> {
  const { alphabet } = draft.game.rules;
  // An answer with a slip in it can become right once more tiles are showing.
  const tried = board.wrong.filter((wrong) => !isRight(wrong, board, alphabet));
  const parsed = parseAnswer(input, alphabet, tried);
  if (!parsed.ok) return parsed;
  const answer = parsed.value;
  if (isRight(answer, board, alphabet)) return accept(true);
  board.wrong = [...board.wrong, answer].slice(-WRONG_ANSWERS_KEPT);
  board.fresh = [];
  draft.events.push({ type: 'wrong', seat, answer });
  return accept(false);
}

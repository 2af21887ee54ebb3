import type { Seat } from '../engine/actions.ts';
import { playerAt, seats } from '../engine/draft.ts';
import { SEATS } from '../engine/lobby.ts';
import { GIVEN_LETTERS, picksLeft } from '../engine/rounds/bonus.ts';
import { POINTS } from '../engine/rounds/classic.ts';
import { RACES } from '../engine/rounds/race.ts';
import { MYSTERY_PRIZE } from '../engine/rounds/wheel.ts';
import type { BonusView, OverView, RaceView, View, WheelView } from '../engine/view.ts';
import { count, countdown, dollars, firstFew, plain } from './markdown.ts';
import { actName, nameOf } from './names.ts';

/** Whose turn it is, what they can do, and until when. */
export function prompt(view: View): string[] {
  const { stage } = view;
  const due = countdown(view.deadline);
  switch (stage.kind) {
    case 'lobby':
      return lobby(view, due);
    case 'classic':
      return [
        hearts(stage.points),
        `${view.rules.solo ? 'Call' : 'Anyone may call'} a letter or solve. Left idle, it ends ${due}.`,
      ];
    case 'race':
      return race(view, stage, due);
    case 'wheel':
      return [turnOf(view, stage.seat), ...wheel(view, stage, due)];
    case 'bonus':
      return [turnOf(view, stage.seat), ...bonus(stage, due)];
    case 'pause': {
      const next = stage.next ? actName(view, stage.next) : 'Final standings';
      return [stage.board ? `### ${plain(stage.board.answer)}` : '### Get ready!', `Up next: **${next}**, ${due}.`];
    }
    case 'over':
      return over(view, stage);
  }
}

export function hearts(points: number): string {
  return `${'❤️'.repeat(points)}${'🖤'.repeat(POINTS - points)} **${count(points, 'point')}**`;
}

function turnOf(view: View, seat: Seat): string {
  return `### 👉 ${nameOf(view, seat)}’s turn`;
}

function lobby(view: View, due: string): string[] {
  const { mode, rounds, solo, pack, category } = view.rules;
  const taken = seats(view).length;
  const source = [pack && `pack ${plain(pack)}`, category && `category ${plain(category)}`].filter(Boolean).join(', ');
  return [
    mode === 'quick'
      ? 'One round at the wheel.'
      : `A toss-up, ${count(rounds, 'round')} at the wheel, and a bonus round for the leader.`,
    source && `Puzzles from ${source}.`,
    `${solo ? 'A solo game' : 'Press **Join** to play'}. **${nameOf(view, view.starter)}** presses **Start** when ready.`,
    taken > SEATS ? `The ${SEATS} seats will be drawn by lot.` : '',
    taken > 1 ? `It starts by itself ${due}.` : `With nobody else in, it closes ${due}.`,
  ];
}

function race(view: View, { style, floor, runners }: RaceView, due: string): string[] {
  const { tickMs, triesEach, prize } = RACES[style];
  if (style === 'challenge') {
    return [
      `First to solve it wins: ${triesEach} tries each, and one more consonant every ${tickMs / 1000} seconds.`,
      `It ends ${due}.`,
    ];
  }
  if (floor !== null) return [`### 👉 ${nameOf(view, floor)} has the floor`, `The tiles are frozen. Time’s up ${due}.`];
  const tied = view.act?.kind === 'tiebreak' ? runners?.map((seat) => nameOf(view, seat)).join(' and ') : null;
  return [
    `### 🔔 ${tied ? `${tied}: buzz` : 'Buzz'} when you know it`,
    `One buzz each, for ${dollars(prize)}. It ends ${due}.`,
  ];
}

function wheel(view: View, stage: WheelView, due: string): string[] {
  const gone = [
    !stage.consonantsLeft && 'No consonants are left, so vowels are free.',
    !stage.vowelsLeft && 'No vowels are left.',
  ];
  const ask = playerAt(view, stage.seat).level === null ? choices(stage) : 'Thinking…';
  return [`${ask} Time’s up ${due}.`, gone.find(Boolean) || ''];
}

function choices({ phase, offer, consonantsLeft, vowelPrice }: WheelView): string {
  if (phase.name === 'call') return `Call a consonant, for ${dollars(phase.value)} a tile.`;
  if (phase.name === 'mystery') {
    return `Keep ${dollars(phase.stake)}, or flip the wedge for an even chance of ${dollars(MYSTERY_PRIZE)} or Bankrupt.`;
  }
  if (!consonantsLeft) return 'Call a vowel or solve.';
  return offer.vowels.length > 0 ? `Spin, buy a vowel for ${dollars(vowelPrice)}, or solve.` : 'Spin or solve.';
}

function bonus({ phase, picks }: BonusView, due: string): string[] {
  if (phase === 'solving')
    return [`Solve it for the sealed prize, with as many answers as you like. Time’s up ${due}.`];
  const { consonants, vowels } = picksLeft(picks);
  const wanted = [consonants > 0 && count(consonants, 'consonant'), vowels > 0 && 'a vowel']
    .filter(Boolean)
    .join(', then ');
  const sofar = picks.length > 0 ? `You picked **${picks.join(' ')}**.` : `${GIVEN_LETTERS.join(' ')} are given.`;
  return [`${sofar} Pick ${wanted}. Time’s up ${due}.`];
}

function over(view: View, { board, ending, winners }: OverView): string[] {
  const answer = board ? `The answer: **${plain(board.answer)}**` : '';
  if (ending === 'stopped') return ['### The game was stopped', answer];
  if (ending === 'abandoned') return ['### Nobody is playing, so the game is over', answer];
  if (winners.length === 0)
    return [view.rules.mode === 'classic' ? '### The puzzle wins' : '### No winner this time', answer];
  if (view.rules.mode === 'classic') return [`### 🏆 ${winners.length > 1 ? 'The channel wins' : 'You win'}!`, answer];
  const names = firstFew(
    winners.map((seat) => nameOf(view, seat)),
    SEATS,
  ).join(' and ');
  return [`### 🏆 ${names} ${winners.length > 1 ? 'win' : 'wins'}!`, answer];
}

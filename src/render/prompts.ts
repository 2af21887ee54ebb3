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

/** Whose turn it is, what they can do, and until when. Empty lines are left out. */
export function prompt(view: View): string[] {
  const { stage } = view;
  switch (stage.kind) {
    case 'lobby':
      return lobby(view);
    case 'classic':
      return [
        hearts(stage.points),
        `${view.rules.solo ? 'Call' : 'Anyone may call'} a letter or solve.`,
        clock(view, 'Left idle, it ends'),
      ];
    case 'race':
      return race(view, stage);
    case 'wheel':
      return [...turn(view, stage.seat, '’s turn', wheelChoices(stage)), lettersGone(stage)];
    case 'bonus':
      return turn(view, stage.seat, '’s turn', bonusChoices(stage));
    case 'pause':
      return [
        `### ${stage.board ? plain(stage.board.answer) : 'Get ready!'}`,
        clock(view, `Up next: **${stage.next ? actName(view, stage.next) : 'Final standings'}**,`),
      ];
    case 'over':
      return [`### ${outcome(view, stage)}`, stage.board ? `The answer: **${plain(stage.board.answer)}**` : ''];
  }
}

export function hearts(points: number): string {
  return `${'❤️'.repeat(points)}${'🖤'.repeat(POINTS - points)} **${count(points, 'point')}**`;
}

/** On a line of its own, so that a phone does not wrap it as the numbers change. */
function clock({ deadline }: View, what: string): string {
  return `⏳ ${what} ${countdown(deadline)}`;
}

/** Only a person is pointed at and hurried. */
function turn(view: View, seat: Seat, has: string, choices: string): string[] {
  const who = `${nameOf(view, seat)}${has}`;
  if (playerAt(view, seat).level !== null) return [`### ${who}`, 'Thinking…'];
  return [`### 👉 ${who}`, choices, clock(view, 'Time’s up')];
}

function lobby(view: View): string[] {
  const { mode, rounds, solo, pack, category } = view.rules;
  const taken = seats(view).length;
  const starter = `**${nameOf(view, view.starter)}**`;
  const source = [pack && `pack ${plain(pack)}`, category && `category ${plain(category)}`].filter(Boolean).join(', ');
  return [
    mode === 'quick'
      ? 'One round at the wheel.'
      : `A toss-up, ${count(rounds, 'round')} at the wheel, and a bonus round for the leader.`,
    source && `Puzzles from ${source}.`,
    solo ? '' : 'Press **Join** to play.',
    taken > 1
      ? `${starter} presses **Start** when ready.`
      : `${starter} can **Add computer** players, or **Start** alone.`,
    taken > SEATS ? `The ${SEATS} seats will be drawn by lot.` : '',
    clock(view, taken > 1 ? 'It starts by itself' : 'Left idle, it closes'),
  ];
}

function race(view: View, { style, floor, runners }: RaceView): string[] {
  const { tickMs, triesEach, prize } = RACES[style];
  if (style === 'challenge') {
    const rules = `${triesEach} tries each, and one more consonant every ${tickMs / 1000} seconds`;
    return [`First to solve it wins: ${rules}.`, clock(view, 'It ends')];
  }
  if (floor !== null) return turn(view, floor, ' has the floor', 'The tiles are frozen.');
  const tied = view.act?.kind === 'tiebreak' ? runners?.map((seat) => nameOf(view, seat)).join(' and ') : null;
  return [
    `### 🔔 ${tied ? `${tied}: buzz` : 'Buzz'} when you know it`,
    `One buzz each, for ${dollars(prize)}.`,
    clock(view, 'It ends'),
  ];
}

function wheelChoices({ phase, offer, consonantsLeft, vowelPrice }: WheelView): string {
  if (phase.name === 'call') return `Call a consonant, for ${dollars(phase.value)} a tile.`;
  if (phase.name === 'mystery') {
    return `Keep ${dollars(phase.stake)}, or flip the wedge for an even chance of ${dollars(MYSTERY_PRIZE)} or Bankrupt.`;
  }
  if (!consonantsLeft) return 'Call a vowel or solve.';
  return offer.vowels.length > 0 ? `Spin, buy a vowel for ${dollars(vowelPrice)}, or solve.` : 'Spin or solve.';
}

function lettersGone({ consonantsLeft, vowelsLeft }: WheelView): string {
  if (!consonantsLeft) return '**No consonants are left**, so vowels are free.';
  return vowelsLeft ? '' : '**No vowels are left.**';
}

function bonusChoices({ phase, picks }: BonusView): string {
  if (phase === 'solving') return 'Solve it for the sealed prize, with as many answers as you like.';
  const { consonants, vowels } = picksLeft(picks);
  const wanted = [consonants > 0 && count(consonants, 'consonant'), vowels > 0 && 'a vowel'].filter(Boolean);
  const soFar = picks.length > 0 ? `You picked **${picks.join(' ')}**.` : `${GIVEN_LETTERS.join(' ')} are given.`;
  return `${soFar} Pick ${wanted.join(', then ')}.`;
}

function outcome(view: View, { ending, winners }: OverView): string {
  if (ending === 'stopped') return 'The game was stopped';
  if (ending === 'abandoned') return 'Nobody is playing, so the game is over';
  if (view.rules.mode === 'classic') {
    if (winners.length === 0) return 'The puzzle wins';
    return winners.length > 1 ? '🏆 The channel wins!' : '🏆 You win!';
  }
  if (winners.length === 0) return 'No winner this time';
  const names = winners.map((seat) => nameOf(view, seat));
  return `🏆 ${firstFew(names, SEATS).join(' and ')} ${winners.length > 1 ? 'win' : 'wins'}!`;
}

import type { Seat } from '../engine/actions.ts';
import { SEATS } from '../engine/lobby.ts';
import { modeOf } from '../engine/modes.ts';
import { picksLeft } from '../engine/rounds/bonus.ts';
import { TRIES } from '../engine/rounds/race.ts';
import { isComputer, seats } from '../engine/seats.ts';
import type { BonusView, OverView, RaceView, View, WheelView } from '../engine/view.ts';
import { countdown, plain } from './markdown.ts';
import { actName, firstFew, languageIn, nameOf } from './names.ts';
/** Whose turn it is, what they can do, and until when. Empty lines are left out. */
export function prompt(view: View): string[] {
  const { stage, rules } = view;
  const { say } = languageIn(view);
  const when = countdown(view.deadline);
  switch (stage.kind) {
    case 'lobby':
      return lobby(view);
    case 'classic':
      return [
        hearts(view, stage.points),
        say(rules.solo ? 'classic-solo' : 'classic-anyone'),
        say('clock-idle', { when }),
      ];
    case 'race':
      return race(view, stage);
    case 'wheel':
      return [...turn(view, stage.seat, 'turn', wheelChoices(view, stage)), lettersGone(view, stage)];
    case 'bonus':
      return turn(view, stage.seat, 'turn', bonusChoices(view, stage));
    case 'pause':
      return [
        `### ${stage.board ? plain(stage.board.answer) : say('get-ready')}`,
        say('clock-next', { act: stage.next ? actName(view, stage.next) : say('final-standings'), when }),
      ];
    case 'over':
      return [
        `### ${outcome(view, stage)}`,
        stage.board ? say('the-answer', { answer: plain(stage.board.answer) }) : '',
      ];
  }
}

export function hearts(view: View, points: number): string {
  return `${'❤️'.repeat(points)}${'🖤'.repeat(view.rules.points - points)} **${languageIn(view).say('points', { points })}**`;
}

/** Only a person is pointed at and hurried. */
function turn(view: View, seat: Seat, has: 'turn' | 'floor', choices: string): string[] {
  const { say } = languageIn(view);
  const heading = say(`has-${has}`, { who: nameOf(view, seat) });
  if (isComputer(view, seat)) return [`### ${heading}`, say('thinking')];
  return [`### 👉 ${heading}`, choices, say('clock-turn', { when: countdown(view.deadline) })];
}

function lobby(view: View): string[] {
  const { say } = languageIn(view);
  const { mode, rounds, solo, pack, category } = view.rules;
  const taken = seats(view).length;
  const starter = view.starter === null ? null : `**${nameOf(view, view.starter)}**`;
  const source = pack && category ? 'both' : pack ? 'pack' : 'category';
  return [
    say(`about-${mode}`, { rounds }),
    pack || category ? say('lobby-source', { source, pack: plain(pack ?? ''), category: plain(category ?? '') }) : '',
    solo ? '' : say('lobby-join'),
    starter ? say(taken > 1 ? 'lobby-ready' : 'lobby-alone', { starter }) : '',
    taken > SEATS ? say('lobby-lot', { seats: SEATS }) : '',
    say(taken > 1 ? 'clock-starts' : 'clock-closes', { when: countdown(view.deadline) }),
  ];
}

function race(view: View, { style, floor, runners }: RaceView): string[] {
  const { say, list } = languageIn(view);
  const { clocks, prices } = view.rules;
  const clock = say('clock-ends', { when: countdown(view.deadline) });
  if (style === 'challenge') {
    return [say('challenge-rules', { tries: TRIES.challenge.each, seconds: clocks.challengeStep / 1000 }), clock];
  }
  if (floor !== null) return turn(view, floor, 'floor', say('tiles-frozen'));
  const tied = view.act?.kind === 'tiebreak' ? runners?.map((seat) => nameOf(view, seat)) : null;
  const call = tied ? say('buzz-tied', { names: list(tied) }) : say('buzz-anyone');
  return [`### 🔔 ${call}`, say('buzz-prize', { money: prices.tossup }), clock];
}

function wheelChoices(view: View, { phase, offer, consonantsLeft, vowelPrice }: WheelView): string {
  const { say } = languageIn(view);
  if (phase.name === 'call') return say('choices-call', { money: phase.value });
  if (phase.name === 'mystery') return say('choices-mystery', { stake: phase.stake, prize: view.rules.prices.mystery });
  if (!consonantsLeft) return say('choices-vowel');
  return offer.vowels.length > 0 ? say('choices-all', { price: vowelPrice }) : say('choices-spin');
}

function lettersGone(view: View, { consonantsLeft, vowelsLeft }: WheelView): string {
  if (consonantsLeft && vowelsLeft) return '';
  return languageIn(view).say(consonantsLeft ? 'no-vowels-left' : 'no-consonants-left');
}

function bonusChoices(view: View, { phase, picks }: BonusView): string {
  const { say } = languageIn(view);
  const { alphabet } = view.rules;
  if (phase === 'solving') return say('bonus-solve');
  const soFar =
    picks.length > 0
      ? say('bonus-picked', { letters: picks.join(' ') })
      : say('bonus-given', { letters: [...alphabet.given].join(' ') });
  return `${soFar} ${say('bonus-pick', picksLeft(picks, alphabet))}`;
}

function outcome(view: View, { ending, winners }: OverView): string {
  const language = languageIn(view);
  const { say, list } = language;
  if (ending !== 'finished') return say(`outcome-${ending}`);
  if (modeOf(view).winners === 'team') return say('outcome-team', { count: winners.length });
  if (winners.length === 0) return say('outcome-nobody');
  const names = firstFew(
    language,
    winners.map((seat) => nameOf(view, seat)),
    SEATS,
  );
  return say('outcome-winners', { names: list(names), count: winners.length });
}

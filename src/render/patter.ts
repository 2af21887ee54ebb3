import type { GameEvent } from '../engine/actions.ts';
import type { View } from '../engine/view.ts';
import { count, dollars, excerpt } from './markdown.ts';
import { nameOf } from './names.ts';

type Say = (...lines: string[]) => string;
type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

const NUMBERS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten'];

/** One line for what just happened. The wording turns with the game, so a board drawn twice reads the same. */
export function patter(view: View): string {
  const beat = view.beat + Number(view.id.slice(-2));
  const say: Say = (...lines) => lines[(beat || 0) % lines.length] ?? '';
  const lastWrong = view.news.findLast((event) => event.type === 'wrong');
  const solved = view.news.some((event) => event.type === 'solved');
  return view.news
    .filter((event) => event.type !== 'wrong' || (event === lastWrong && !solved))
    .map((event) => describe(view, event, say))
    .join(' ');
}

function describe(view: View, event: GameEvent, say: Say): string {
  const who = 'seat' in event ? `**${nameOf(view, event.seat)}**` : '';
  switch (event.type) {
    case 'joined':
      return say(`${who} is in.`, `Welcome, ${who}!`, `${who} takes a seat.`);
    case 'left':
      return `${who} has left.`;
    case 'unseated':
      return `${who} is out of the show.`;
    case 'seats-drawn':
      return 'More joined than there are seats, so they were drawn by lot.';
    case 'timed-out':
      return say(`⏰ Time’s up for ${who}.`, `⏰ ${who} ran out of time.`, `⏰ The clock beats ${who}.`);
    case 'buzzed':
      return say(`🔔 ${who} buzzes in!`, `🔔 ${who} is first to the buzzer!`, `🔔 ${who} thinks they have it!`);
    case 'begins':
      return say(`${who} begins.`, `A fresh board, and ${who} goes first.`, `${who} has the wheel.`);
    case 'drawn':
      return `The draw goes to ${who}.`;
    case 'nudged':
      return '';
    case 'spun':
      return spun(who, event, say);
    case 'called':
      return called(who, event, say);
    case 'mystery':
      return mystery(who, event);
    case 'picked':
      return `The picks, **${event.letters.join(', ')}**, turn ${event.count === 0 ? 'nothing at all' : count(event.count, 'tile')}.`;
    case 'wrong':
      return `${who} tries “${excerpt(event.answer)}”. ${say('That’s not it.', 'Not this time.', 'No, sorry!', 'Good try, but no.')}`;
    case 'solved':
      if (event.money === 0) return say(`🎉 ${who} solves it!`, `🎉 ${who} has it!`, `🎉 Solved by ${who}!`);
      return say(
        `🎉 ${who} solves it and banks **${dollars(event.money)}**!`,
        `🎉 That’s it! **${dollars(event.money)}** to ${who}.`,
        `🎉 ${who} has it, for **${dollars(event.money)}**!`,
      );
    case 'unsolved':
      if (view.rules.mode === 'classic') return 'That was the last point.';
      return say('Nobody got this one.', 'This one got away.', 'The board wins this time.');
    case 'prize-missed':
      return `The envelope held **${dollars(event.money)}**.`;
  }
}

function spun(who: string, { wedge, lost }: EventOf<'spun'>, say: Say): string {
  switch (wedge.kind) {
    case 'cash': {
      const value = `**${dollars(wedge.value)}**`;
      return say(
        `${who} spins ${value}.`,
        `Round it goes… ${value} for ${who}.`,
        `${who} lands on ${value}.`,
        `The wheel gives ${who} ${value}.`,
        `It stops on ${value}, ${who}.`,
      );
    }
    case 'top':
      return `⭐ ${who} ${say('hits the top prize', 'finds the big one', 'strikes gold')}: **${dollars(wedge.value)}**!`;
    case 'mystery':
      return `❓ ${who} lands on the **Mystery** wedge!`;
    case 'lose-turn':
      return say(`${who} spins **Lose a Turn**.`, `**Lose a Turn**! The wheel is not kind to ${who}.`);
    case 'bankrupt':
      if (lost === 0)
        return `💥 **Bankrupt**! ${say(`Luckily ${who} had nothing to lose.`, `It costs ${who} only the turn.`)}`;
      return `💥 **Bankrupt**! ${say(`${who} loses ${dollars(lost)}.`, `There goes ${dollars(lost)} for ${who}.`)}`;
  }
}

function called(who: string, { letter, count: tiles, money }: EventOf<'called'>, say: Say): string {
  const found = `${NUMBERS[tiles] ?? tiles} ${tiles > 1 ? plural(letter) : letter}`;
  const verb = money < 0 ? 'buys' : 'calls';
  if (tiles === 0)
    return say(
      `**${found}**. Sorry, ${who}.`,
      `${who} ${verb} ${letter}. **${found}**!`,
      `**${found}** up there, ${who}.`,
    );
  if (money <= 0)
    return say(
      `**${found}** for ${who}.`,
      `${who} ${verb} ${letter}. **${found}**!`,
      `${who} finds **${found[0]?.toLowerCase()}${found.slice(1)}**.`,
    );
  const cheer =
    tiles > 2
      ? say('What a call', 'Superb', 'Light them up', 'Take a bow')
      : say('Nice one', 'Good call', 'Well picked', 'Keep going', 'There you go');
  return `**${found}: ${dollars(money)}.** ${cheer}, ${who}!`;
}

/** Without an apostrophe, these would read as other words. */
function plural(letter: string): string {
  return 'AIUSM'.includes(letter) ? `${letter}’s` : `${letter}s`;
}

function mystery(who: string, { outcome, money }: EventOf<'mystery'>): string {
  if (outcome === 'kept') return `${who} plays it safe and keeps **${dollars(money)}**.`;
  if (outcome === 'won') return `💰 ${who} flips it: **${dollars(money)}**!`;
  return `💥 ${who} flips it: **Bankrupt**! ${dollars(money)} is gone.`;
}

import type { APIEmbedField } from 'discord.js';
import type { Seat } from '../engine/actions.ts';
import { SEATS } from '../engine/lobby.ts';
import { hasSeats, modeOf } from '../engine/modes.ts';
import { TRIES } from '../engine/rounds/race.ts';
import { tookPart } from '../engine/scorecards.ts';
import { playerAt, seats } from '../engine/seats.ts';
import type { RaceView, View, WheelView } from '../engine/view.ts';
import { firstFew, languageIn, nameOf } from './names.ts';
import type { Standing } from './pictures/index.ts';

/** A field holds 1,024 characters, and a name can take 64 once escaped. */
const MOST_LINES = 10;

export function scores(view: View): APIEmbedField[] {
  const [name, lines] = scoreLines(view);
  return lines.length > 0 ? [{ name, value: firstFew(languageIn(view), lines, MOST_LINES).join('\n') }] : [];
}

function scoreLines(view: View): [string, string[]] {
  const { stage } = view;
  const { say } = languageIn(view);
  if (stage.kind === 'lobby') {
    const taken = seats(view);
    return [say('scores-lobby', { taken: taken.length, seats: SEATS }), taken.map((seat) => entrant(view, seat))];
  }
  if (!modeOf(view).forMoney) return [say('scores-tries'), stage.kind === 'race' ? triesLeft(view, stage) : []];
  if (stage.kind === 'wheel') return [say('scores-round'), seats(view).map((seat) => purse(view, stage, seat))];
  const spent = (seat: Seat): boolean => stage.kind === 'race' && stage.tries.includes(seat) && stage.floor !== seat;
  const line = (seat: Seat): string =>
    `${nameOf(view, seat)} **${say('money', { money: playerAt(view, seat).bank })}**${spent(seat) ? ` · ${say('score-buzzed')}` : ''}`;
  return [say('scores-banked'), ranking(view).map(line)];
}

function entrant(view: View, seat: Seat): string {
  const { say } = languageIn(view);
  const [who, { level }] = [nameOf(view, seat), playerAt(view, seat)];
  return level === null ? who : say('score-computer', { who, level: say(`level-${level}`) });
}

function purse(view: View, stage: WheelView, seat: Seat): string {
  const { say } = languageIn(view);
  const { bank } = playerAt(view, seat);
  const money = `**${say('money', { money: stage.purses[seat] ?? 0 })}**${bank > 0 ? ` · ${say('score-bank', { money: bank })}` : ''}`;
  return `${seat === stage.seat ? '🔸' : '▫️'} ${nameOf(view, seat)} ${money}`;
}

function triesLeft(view: View, { style, tries }: RaceView): string[] {
  return [...new Set(tries)].map((seat) => {
    const left = TRIES[style].each - tries.filter((tried) => tried === seat).length;
    return languageIn(view).say('score-tries', { who: nameOf(view, seat), tries: left });
  });
}

/** The winners, then the richest. Whoever gave up their seat is left out. */
function ranking(view: View): Seat[] {
  const winners = view.stage.kind === 'over' ? view.stage.winners : [];
  const worth = (seat: Seat): number => playerAt(view, seat).bank + (winners.includes(seat) ? 0.5 : 0);
  const inGame = hasSeats(view)
    ? [...new Set([...seats(view), ...winners])]
    : seats(view).filter((seat) => tookPart(view, playerAt(view, seat)));
  return inGame.sort((a, b) => worth(b) - worth(a));
}

/** The rows of the final standings card: none unless a game for money was played to the end. */
export function finalStandings(view: View): Standing[] {
  const { stage } = view;
  if (stage.kind !== 'over' || stage.ending !== 'finished' || !modeOf(view).forMoney) return [];
  return ranking(view)
    .slice(0, SEATS)
    .map((seat) => {
      const { name, bank, level } = playerAt(view, seat);
      return { name, total: bank, winner: stage.winners.includes(seat), computer: level !== null };
    });
}

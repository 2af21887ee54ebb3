import type { APIEmbedField } from 'discord.js';
import type { Seat } from '../engine/actions.ts';
import { hasSeats, playerAt, seats } from '../engine/draft.ts';
import { SEATS } from '../engine/lobby.ts';
import { RACES } from '../engine/rounds/race.ts';
import { tookPart } from '../engine/scorecards.ts';
import type { RaceView, View, WheelView } from '../engine/view.ts';
import { count, dollars, firstFew } from './markdown.ts';
import { fullNameOf, nameOf } from './names.ts';
import type { Standing } from './pictures/index.ts';

/** A field holds 1,024 characters, and a name can take 64 once escaped. */
const MOST_LINES = 10;

export function scores(view: View): APIEmbedField[] {
  const [name, lines] = table(view);
  return lines.length > 0 ? [{ name, value: firstFew(lines, MOST_LINES).join('\n') }] : [];
}

function table(view: View): [string, string[]] {
  const { stage, rules } = view;
  if (stage.kind === 'lobby') {
    return [`Players (${seats(view).length}/${SEATS})`, seats(view).map((seat) => fullNameOf(view, seat))];
  }
  if (rules.mode === 'classic') return ['', []];
  if (rules.mode === 'challenge') return ['Tries left', stage.kind === 'race' ? triesLeft(view, stage) : []];
  if (stage.kind === 'wheel') return ['This round', seats(view).map((seat) => purse(view, stage, seat))];
  const spent = (seat: Seat): boolean => stage.kind === 'race' && stage.tries.includes(seat) && stage.floor !== seat;
  const line = (seat: Seat): string =>
    `${nameOf(view, seat)} **${dollars(playerAt(view, seat).bank)}**${spent(seat) ? ' · has buzzed' : ''}`;
  return ['Banked', ranking(view).map(line)];
}

function purse(view: View, stage: WheelView, seat: Seat): string {
  const { bank } = playerAt(view, seat);
  const money = `**${dollars(stage.purses[seat] ?? 0)}**${bank > 0 ? ` · banked ${dollars(bank)}` : ''}`;
  return `${seat === stage.seat ? '🔸' : '▫️'} ${nameOf(view, seat)} ${money}`;
}

function triesLeft(view: View, { tries }: RaceView): string[] {
  return [...new Set(tries)].map((seat) => {
    const left = RACES.challenge.triesEach - tries.filter((tried) => tried === seat).length;
    return `${nameOf(view, seat)}: ${count(left, 'try', 'tries')}`;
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
  const { stage, rules } = view;
  if (stage.kind !== 'over' || stage.ending !== 'finished' || rules.mode === 'classic' || rules.mode === 'challenge')
    return [];
  return ranking(view)
    .slice(0, SEATS)
    .map((seat) => {
      const { name, bank, level } = playerAt(view, seat);
      return { name, total: bank, winner: stage.winners.includes(seat), computer: level !== null };
    });
}

import type { Level, Seat } from '../engine/actions.ts';
import { playerAt } from '../engine/draft.ts';
import type { Act, Mode } from '../engine/state.ts';
import type { View } from '../engine/view.ts';
import { plain } from './markdown.ts';

export const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const MODE_NAMES: Record<Mode, string> = {
  show: 'The full show',
  quick: 'Quick round',
  tossup: 'Toss-ups',
  classic: 'Classic',
  challenge: 'Clue challenge',
};

export function nameOf(view: View, seat: Seat): string {
  const { name, level } = playerAt(view, seat);
  return level === null ? plain(name) : `🤖\u00a0${name}`;
}

/** For lists, where there is room to say what kind of player it is. */
export function fullNameOf(view: View, seat: Seat): string {
  const { level } = playerAt(view, seat);
  return level === null ? nameOf(view, seat) : `${nameOf(view, seat)} (${LEVEL_NAMES[level]} computer)`;
}

export function actName({ rules }: View, { kind, number }: Act): string {
  switch (kind) {
    case 'classic':
    case 'challenge':
      return MODE_NAMES[kind];
    case 'tossup':
      return `Toss-up ${number} of ${rules.rounds}`;
    case 'opener':
      return 'Opening toss-up';
    case 'wheel':
      if (rules.rounds === 1) return rules.mode === 'quick' ? MODE_NAMES.quick : 'Wheel round';
      return `Round ${number} of ${rules.rounds}`;
    case 'tiebreak':
      return 'Tiebreak toss-up';
    case 'bonus':
      return 'Bonus round';
  }
}

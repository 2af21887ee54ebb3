/** One puzzle's place in a game. */
export type ActKind = 'classic' | 'challenge' | 'tossup' | 'opener' | 'wheel' | 'tiebreak' | 'bonus';

/** All that sets one way of playing apart from the others. */
export interface Mode {
  /** In order. A tiebreak is skipped unless the lead is shared. */
  acts: readonly ActKind[];
  /** The act that is played once for each of the game's rounds, if there is one. */
  rounds: { of: ActKind; usual: number; most: number } | null;
  /** Those who took a seat in a lobby, or whoever in the channel makes a move. */
  players: 'seated' | 'anyone';
  /** A team is all who moved, if one of them solved it. The finalist is whoever played the bonus round. */
  winners: 'team' | 'solvers' | 'richest' | 'finalist';
  /** A game for money has pauses and final standings. Any other begins and ends with its puzzle. */
  forMoney: boolean;
  /** Whether `/wheel start` lists it. */
  offered: boolean;
}

const TABLE = {
  show: {
    acts: ['opener', 'wheel', 'tiebreak', 'bonus'],
    rounds: { of: 'wheel', usual: 3, most: 5 },
    players: 'seated',
    winners: 'finalist',
    forMoney: true,
    offered: true,
  },
  quick: { acts: ['wheel'], rounds: null, players: 'seated', winners: 'solvers', forMoney: true, offered: true },
  classic: { acts: ['classic'], rounds: null, players: 'anyone', winners: 'team', forMoney: false, offered: true },
  tossup: {
    acts: ['tossup'],
    rounds: { of: 'tossup', usual: 5, most: 5 },
    players: 'anyone',
    winners: 'richest',
    forMoney: true,
    offered: true,
  },
  challenge: {
    acts: ['challenge'],
    rounds: null,
    players: 'anyone',
    winners: 'solvers',
    forMoney: false,
    offered: false,
  },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof TABLE;

export const MODES: Record<ModeName, Mode> = TABLE;
export const USUAL_MODE: ModeName = 'show';
// Object.keys forgets the type of the keys.
export const MODE_NAMES = Object.keys(MODES) as ModeName[];

export function parseMode(input: string | null | undefined): ModeName | null {
  return MODE_NAMES.find((name) => name === input) ?? null;
}

export function modeOf({ rules }: { rules: { mode: ModeName } }): Mode {
  return MODES[rules.mode];
}

export function hasSeats(game: { rules: { mode: ModeName } }): boolean {
  return modeOf(game).players === 'seated';
}

/** The act that a game opens on, unless it has a lobby or a pause first. */
export function openingAct(game: { rules: { mode: ModeName } }): ActKind | undefined {
  return hasSeats(game) || modeOf(game).forMoney ? undefined : modeOf(game).acts[0];
}

/** One puzzle's place in a game. */
export type ActKind = 'classic' | 'challenge' | 'tossup' | 'opener' | 'wheel' | 'tiebreak' | 'bonus' | 'party' | 'clue';

/** All that sets one way of playing apart from the others. */
export interface Mode {
  /** In order. A tiebreak is skipped unless the lead is shared. */
  acts: readonly ActKind[];
  /** The act that is played once for each of the game's rounds, if there is one. */
  rounds: { of: ActKind; usual: number; most: number } | null;
  /** Those who took a seat in a lobby, whoever in the channel makes a move, or a crowd that all answers privately. */
  players: 'seated' | 'anyone' | 'crowd';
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
    rounds: { of: 'tossup', usual: 5, most: 20 },
    players: 'anyone',
    winners: 'richest',
    forMoney: true,
    offered: true,
  },
  party: {
    acts: ['party'],
    rounds: { of: 'party', usual: 5, most: 20 },
    players: 'crowd',
    winners: 'richest',
    forMoney: true,
    offered: true,
  },
  clues: {
    acts: ['clue'],
    rounds: { of: 'clue', usual: 5, most: 20 },
    players: 'crowd',
    winners: 'richest',
    forMoney: true,
    offered: false,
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
/** What a night is played as, and a lobby that has outgrown its seats. */
export const CROWD_MODE: ModeName = 'party';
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

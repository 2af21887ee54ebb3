import type { ModeName } from '../engine/modes.ts';
import { CLOCKS, type Rules, rulesOf } from '../engine/rules.ts';
export interface ServerSettings {
  turnMs: number;
  timeZone: string;
  pictures: boolean;
  defaultPack: string | null;
  starterRole: string | null;
  ownPhrases: boolean;
}

export const DEFAULT_SETTINGS: ServerSettings = {
  turnMs: CLOCKS.turn,
  timeZone: 'UTC',
  pictures: true,
  defaultPack: null,
  starterRole: null,
  ownPhrases: true,
};

/** The rules of a new game in a server. */
export function rulesFor({ turnMs }: ServerSettings, mode: ModeName, choices: Partial<Rules> = {}): Rules {
  return rulesOf(mode, { clocks: { ...CLOCKS, turn: turnMs }, ...choices });
}

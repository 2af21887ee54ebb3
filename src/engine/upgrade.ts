import { CLOCKS, type Rules, rulesOf } from './rules.ts';
import { GAME_VERSION, type Game } from './state.ts';

/** It had no version, and carried only these of its rules. */
interface FirstGame extends Omit<Game, 'version' | 'rules'> {
  version?: undefined;
  rules: Pick<Rules, 'mode' | 'rounds' | 'solo' | 'pack' | 'category'> & { turnMs: number };
}

/** A game as any release saved it. */
export type StoredGame = FirstGame | Game;

export function upgrade(stored: StoredGame): Game {
  if (stored.version === GAME_VERSION) return stored;
  const { turnMs, ...chosen } = stored.rules;
  const rules = rulesOf(chosen.mode, { ...chosen, clocks: { ...CLOCKS, turn: turnMs } });
  return { ...stored, version: GAME_VERSION, rules };
}

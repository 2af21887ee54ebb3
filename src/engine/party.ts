import type { Seat } from './actions.ts';
import { modeOf } from './modes.ts';
import type { Rules } from './rules.ts';
import type { Act, Player } from './state.ts';

export const PARTY = {
  mostPlayers: 1000,
  tries: 3,
} as const;

/** The answers to a party's latest puzzle, as far as anyone may know them. */
export interface Tally {
  /** In the order that they came. */
  right: { seat: Seat; money: number }[];
  /** One entry for each wrong answer. */
  missed: Seat[];
}

/** A game or its view. */
export interface Party {
  rules: Rules;
  players: readonly Player[];
  act: Act | null;
  tally?: Tally;
}

export interface Placing {
  seat: Seat;
  /** From 1. Equal money shares a place. */
  place: number;
  money: number;
  /** From the latest puzzle. */
  gain: number;
  /** Places gained by the latest puzzle, or minus those lost. */
  climb: number;
}

export function isParty(game: Pick<Party, 'rules'>): boolean {
  return modeOf(game).players === 'crowd';
}

export function countsDouble({ rules }: Party, act: Act | null): boolean {
  return act?.number === rules.rounds;
}

/** Whoever has answered is playing, unless they have had themselves forgotten. */
export function guestsOf({ players }: Party): Seat[] {
  return [...players.keys()].filter((seat) => players[seat]?.moved && players[seat].seated);
}

/** Only someone who has a party to themselves may cut its pauses short. A night's are its host's. */
export function loneGuestOf(party: Party & { hosted: boolean }): Player | undefined {
  const [seat, second] = guestsOf(party);
  return party.hosted || second !== undefined ? undefined : party.players[seat ?? -1];
}

export function wasPlayed({ players }: Party): boolean {
  return players.some((player) => player.moved);
}

export function triesLeft({ tally }: Party, seat: Seat): number {
  return PARTY.tries - (tally?.missed.filter((missed) => missed === seat).length ?? 0);
}

/** The richest first; of equals, whoever joined first. */
export function tableOf(party: Party): Placing[] {
  const gains = new Map(party.tally?.right.map(({ seat, money }) => [seat, money]));
  const entries = guestsOf(party).map((seat) => ({
    seat,
    money: party.players[seat]?.bank ?? 0,
    gain: gains.get(seat) ?? 0,
  }));
  const placeNow = placesBy(entries.map(({ money }) => money));
  const placeBefore = placesBy(entries.map(({ money, gain }) => money - gain));
  const isFirstTable = entries.every(({ money, gain }) => money === gain);
  return entries
    .map((entry) => {
      const place = placeNow(entry.money);
      const climb = isFirstTable ? 0 : placeBefore(entry.money - entry.gain) - place;
      // Whoever had nothing, or had not come yet, had no place to lose.
      return { ...entry, place, climb: entry.money === entry.gain ? Math.max(0, climb) : climb };
    })
    .sort((a, b) => a.place - b.place);
}

function placesBy(totals: number[]): (total: number) => number {
  const places = new Map<number, number>();
  for (const [index, total] of totals.sort((a, b) => b - a).entries()) {
    if (!places.has(total)) places.set(total, index + 1);
  }
  return (total) => places.get(total) ?? totals.length;
}

import type { Actor, Level, LobbyMove, LobbyReader, Refusal, Seat } from './actions.ts';
import type { Draft } from './draft.ts';
import { CROWD_MODE } from './modes.ts';
import { drawLot } from './random.ts';
import { rulesOf } from './rules.ts';
import { pause } from './running-order.ts';
import {
  isComputer,
  isSeated,
  isStarter,
  newPlayer,
  playerAt,
  seatedComputers,
  seatedPeople,
  seatOf,
  seats,
} from './seats.ts';
import type { Game, Player } from './state.ts';

export const SEATS = 6;
/** Keeps a saved game small however big the crowd. */
export const MOST_PLAYERS = 250;

export function playLobby(draft: Draft, by: Actor, move: LobbyMove): Refusal | null {
  const { game } = draft;
  if (move.type === 'join') return join(draft, by);
  const bar = barToRunning(game, by);
  if (bar) return bar;
  switch (move.type) {
    case 'add-computer':
      return addComputer(draft, move.level, move.names);
    case 'remove-computers': {
      const computers = seatedComputers(game);
      for (const seat of computers) {
        playerAt(game, seat).seated = false;
        draft.events.push({ type: 'left', seat });
      }
      return computers.length > 0 ? null : { code: 'no-computers' };
    }
    case 'make-party':
      return makeParty(draft);
    case 'begin':
      begin(draft);
      return null;
  }
}

export function readerOf(game: Game, by: Actor): LobbyReader {
  if (isStarter(game, by.id)) return 'starter';
  return isSeated(game, by.id) ? 'guest' : 'outsider';
}

/** Its starter runs a lobby, and so may any moderator. */
export function barToRunning(game: Game, by: Actor): Refusal | null {
  if (by.moderator || isStarter(game, by.id)) return null;
  return { code: 'starter-only', name: game.players[game.starter ?? 0]?.name ?? '', reader: readerOf(game, by) };
}

function join(draft: Draft, by: Actor): Refusal | null {
  const { game } = draft;
  const seat = seatOf(game, by.id);
  if (isSeated(game, by.id)) return { code: 'already-in', reader: readerOf(game, by) };
  if (seat === null && game.players.length >= MOST_PLAYERS) return { code: 'crowded' };
  sit(draft, seat ?? game.players.push(newPlayer(by)) - 1);
  return null;
}

function addComputer(draft: Draft, level: Level, names: readonly string[]): Refusal | null {
  const { game } = draft;
  const taken = seats(game).map((seat) => playerAt(game, seat).id);
  const name = names.find((candidate) => !taken.includes(`computer:${candidate}`));
  if (!name || taken.length >= SEATS) return { code: 'seats-full' };
  const id = `computer:${name}`;
  sit(draft, seatOf(game, id) ?? game.players.push(newPlayer({ id, name }, level)) - 1);
  return null;
}

function sit(draft: Draft, seat: Seat): void {
  playerAt(draft.game, seat).seated = true;
  draft.events.push({ type: 'joined', seat });
}

export function begin(draft: Draft): void {
  const { game } = draft;
  if (seats(game).length > SEATS)
    draft.events.push({ type: seatedPeople(game).length > SEATS ? 'seats-drawn' : 'computers-stood' });
  const losers: Seat[] = [];
  while (seats(game).length > SEATS) {
    const loser = loserOfSeat(game);
    playerAt(game, loser).seated = false;
    if (!isComputer(game, loser)) losers.push(loser);
  }
  for (const player of game.players) delete player.missedOut;
  for (const seat of losers) playerAt(game, seat).missedOut = true;
  game.news = [];
  pause(draft, null);
}

/** Computers give up their seats first, those who missed out last time do so last, and the starter never does. */
function loserOfSeat(game: Game): Seat {
  const others = seats(game).filter((seat) => seat !== game.starter);
  const played = others.filter((seat) => !playerAt(game, seat).missedOut);
  return others.findLast((seat) => isComputer(game, seat)) ?? drawLot(game.random, played.length > 0 ? played : others);
}

export function isOverflowing(game: Pick<Game, 'players'>): boolean {
  return seatedPeople(game).length > SEATS;
}

/** Whoever answers is playing from now on, so the seats go, and the computers with them. */
function makeParty(draft: Draft): Refusal | null {
  const { game } = draft;
  if (!isOverflowing(game)) return { code: 'party-room' };
  const starter = playerAt(game, game.starter ?? 0);
  const rules = { ...game.rules, mode: CROWD_MODE, rounds: rulesOf(CROWD_MODE).rounds };
  Object.assign(game, { rules, players: [newPlayer(starter)], starter: 0, news: [] });
  pause(draft, null);
  return null;
}

/** Seats those who stayed to the end of an earlier game, and those for whom it had no room. */
export function seatTable(game: Game, table: readonly Player[]): void {
  for (const player of table) {
    const stays = player.id !== '' && (player.seated || player.missedOut) && (!game.rules.solo || player.level);
    if (!stays || seatOf(game, player.id) !== null) continue;
    game.players.push({
      ...newPlayer(player, player.level),
      keptOn: true,
      ...(player.missedOut && { missedOut: true }),
    });
  }
}

import type { Actor, Level, LobbyMove, LobbyReader, Person, PlayerNumber, Refusal, SeatNumber } from './actions.ts';
import { MOST_PLAYERS, newCast } from './casts.ts';
import type { Draft } from './draft.ts';
import { modeOf, PARTY_MODE } from './modes.ts';
import { changePlayer, enrol, isOut, isStarter, playerAt, playerOf } from './players.ts';
import { drawLot } from './random.ts';
import { ACTS } from './rounds/index.ts';
import { rulesOf } from './rules.ts';
import { actsOf, isPlayedOut, orderOf, pause } from './running-order.ts';
import {
  changeSeat,
  computerSeats,
  countInPlay,
  isComputer,
  peopleSeats,
  type Seating,
  seatAt,
  seatedCast,
  seatOf,
  seatsInPlay,
  sit,
} from './seats.ts';
import { currentAct, type Game } from './stages.ts';
import { joinTeam } from './teams.ts';

export const SEATS = 6;

/** Someone whom Play again brings over from the last game. */
export interface Regular extends Person {
  level: Level | null;
  missedOut: boolean;
  team?: number;
}

export function playLobby(draft: Draft<Game>, by: Actor, move: LobbyMove): Refusal | null {
  const { game } = draft;
  if (move.type === 'join') return join(draft, by, move.team);
  if (game.stage.kind !== 'lobby') return { code: 'already-begun' };
  const bar = barToRunning(game, by);
  if (bar) return bar;
  switch (move.type) {
    case 'add-computer':
      return addComputer(draft, move.level, move.names);
    case 'remove-computers': {
      const computers = computerSeats(game);
      for (const seat of computers) {
        changeSeat(game, seat, { inPlay: false });
        for (const player of seatAt(game, seat).players) draft.events.push({ type: 'left', player });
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
  return seatOf(game, by.id) === null ? 'outsider' : 'guest';
}

/** Its starter runs a lobby, and so may any moderator. */
export function barToRunning(game: Game, by: Actor): Refusal | null {
  if (by.moderator || isStarter(game, by.id)) return null;
  return { code: 'starter-only', name: playerAt(game, game.starter ?? 0).name, reader: readerOf(game, by) };
}

/** Teams take new members until the bonus round. Only in the lobby may one choose, or the leading team would fill up. */
function join(draft: Draft<Game>, by: Actor, team: number | undefined): Refusal | null {
  const { game } = draft;
  const inLobby = game.stage.kind === 'lobby';
  const act = currentAct(game);
  if (game.rules.solo && !isStarter(game, by.id)) return { code: 'solo' };
  if (!inLobby && game.rules.teams === 0) return { code: 'already-begun' };
  if (isPlayedOut(game) || (act && ACTS[act.kind].closesTeams)) return { code: 'teams-closed' };
  if (isOut(game, by.id)) return { code: 'out' };
  const seat = seatOf(game, by.id);
  if (seat !== null && game.rules.teams === 0 && team === undefined)
    return { code: 'already-in', reader: readerOf(game, by) };
  if (seat !== null && (team === undefined || !inLobby)) return { code: 'in-a-team', team: seat };
  if (!inLobby && team !== undefined) return { code: 'teams-chosen' };
  if (playerOf(game, by.id) === null && game.players.length >= MOST_PLAYERS) return { code: 'crowded' };
  const player = enrol(game, by);
  draft.events.push({ type: 'joined', player });
  return seatPlayer(game, player, team);
}

/** In a team, if the game has teams and they are a person. */
export function seatPlayer(game: Game, player: PlayerNumber, team?: number): Refusal | null {
  const teams = [...Array(playerAt(game, player).level ? 0 : game.rules.teams).keys()];
  const open = teams.filter((seat) => game.stage.kind === 'lobby' || seatAt(game, seat).inPlay);
  if (teams.length > 0 || team !== undefined) return joinTeam(game, player, open, team);
  sit(game, player);
  return null;
}

/** In a lobby, a team keeps its seat while it is empty. */
export function seatsTaken({ seats }: Seating): number {
  return seats.filter(({ inPlay, team }) => inPlay || team !== null).length;
}

function addComputer(draft: Draft, level: Level, names: readonly string[]): Refusal | null {
  const { game } = draft;
  const name = names.find((candidate) => seatOf(game, `computer:${candidate}`) === null);
  if (!name || seatsTaken(game) >= SEATS) return { code: 'seats-full' };
  const player = enrol(game, { id: `computer:${name}`, name }, level);
  sit(game, player);
  draft.events.push({ type: 'joined', player });
  return null;
}

export function begin(draft: Draft<Game>): void {
  const { game } = draft;
  if (countInPlay(game) > SEATS) draft.events.push({ type: isOverflowing(game) ? 'seats-drawn' : 'computers-stood' });
  const losers: PlayerNumber[] = [];
  while (countInPlay(game) > SEATS) {
    const seat = seatToGiveUp(game);
    changeSeat(game, seat, { inPlay: false });
    if (!isComputer(game, seat)) losers.push(...seatAt(game, seat).players);
  }
  seatedCast(game).missedOut = losers;
  if (countInPlay(game) < 2 && modeOf(game).finale)
    game.order = orderOf(actsOf(game.rules.mode, game.rules.rounds, false));
  game.news = [];
  pause(draft, null);
}

/** Computers give up their seats first, those who missed out last time do so last, and the starter never does. */
function seatToGiveUp(game: Game): SeatNumber {
  const others = seatsInPlay(game).filter((seat) => !seatAt(game, seat).players.includes(game.starter ?? -1));
  const { missedOut } = seatedCast(game);
  const played = others.filter((seat) => !seatAt(game, seat).players.some((player) => missedOut.includes(player)));
  return others.findLast((seat) => isComputer(game, seat)) ?? drawLot(game.random, played.length > 0 ? played : others);
}

export function isOverflowing(game: Seating): boolean {
  return peopleSeats(game).length > SEATS;
}

/** Whoever answers is playing from now on, so the seats go, and the computers with them. */
function makeParty(draft: Draft<Game>): Refusal | null {
  const { game } = draft;
  if (!isOverflowing(game)) return { code: 'party-room' };
  const { rounds } = rulesOf(PARTY_MODE);
  Object.assign(game, { players: [playerAt(game, game.starter ?? 0)], starter: 0, seats: [], news: [] });
  game.rules = { ...game.rules, mode: PARTY_MODE, rounds };
  game.order = orderOf(actsOf(PARTY_MODE, rounds));
  game.cast = newCast('party');
  pause(draft, null);
  return null;
}

/** A finished game's computers, the people who stayed to its end, and those for whom it had no room. */
export function lineupOf(game: Game): Regular[] {
  return game.players.flatMap(({ id, name, level, absent }, player) => {
    const missedOut = seatedCast(game).missedOut.includes(player);
    const seat = seatOf(game, id);
    const stayed = seat !== null && (level !== null || !absent);
    const team = game.seats[seat ?? -1]?.team ?? undefined;
    return id !== '' && (missedOut || stayed) ? [{ id, name, level, missedOut, team }] : [];
  });
}

export function seatLineup(game: Game, lineup: readonly Regular[]): void {
  for (const { missedOut, team, ...regular } of lineup) {
    const hasRoom = game.rules.teams === 0 || seatsTaken(game) < SEATS;
    if (regular.level ? !hasRoom : game.rules.solo) continue;
    const player = enrol(game, regular, regular.level);
    if (player !== game.starter) changePlayer(game, player, { absent: true });
    seatPlayer(game, player, team !== undefined && team < game.rules.teams ? team : undefined);
    if (missedOut) seatedCast(game).missedOut.push(player);
  }
}

import type { Actor, HostMove, Seat } from './actions.ts';
import { resume } from './deadlines.ts';
import type { Draft } from './draft.ts';
import { accept, refuse } from './result.ts';
import { leaveParty } from './rounds/party.ts';
import { GOES_ON, type Verdict } from './rounds/verdict.ts';
import { carryOnNight, end } from './running-order.ts';
import { isStarter, newPlayer, playerAt, seatOf } from './seats.ts';
import type { Night } from './state.ts';

/** What the host of a night does from their panel. */
export function playHost(draft: Draft, by: Actor, { does }: HostMove): Verdict {
  const { game } = draft;
  const { night } = game;
  if (!night) return refuse({ code: 'not-a-night' });
  if (does === 'take-over' && by.moderator) {
    game.starter = seatOf(game, by.id) ?? game.players.push(newPlayer(by)) - 1;
    stepAside(draft, game.starter);
    if (!night.hosts.includes(game.starter)) night.hosts.push(game.starter);
  }
  if (!isStarter(game, by.id)) return refuse({ code: 'not-the-host' });
  if (does === 'pause' || night.heldUntil !== null) night.heldUntil = draft.at + game.rules.clocks.hostGone;

  switch (does) {
    case 'look':
    case 'take-over':
    case 'pause':
      return GOES_ON;
    case 'start':
      return night.heldUntil === null ? GOES_ON : release(draft, night);
    case 'next':
      // A host who has paused in mid-puzzle wants to talk over its answer, so the night stays paused.
      if (game.stage.kind === 'party') return accept({ ended: true, solver: null });
      night.heldUntil = null;
      carryOnNight(draft, night);
      return GOES_ON;
    case 'end':
      end(draft, 'stopped');
      return GOES_ON;
  }
}

/** Whoever chooses when a night ends cannot win it. */
export function stepAside(draft: Draft, seat: Seat): void {
  playerAt(draft.game, seat).moved = false;
  leaveParty(draft, seat);
}

function release(draft: Draft, night: Night): Verdict {
  night.heldUntil = null;
  return resume(draft);
}

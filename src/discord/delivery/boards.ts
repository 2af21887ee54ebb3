import { channelLink, messageLink } from 'discord.js';
import type { Change, LiveGame } from '../../live/game-map.ts';
import type { AnyRefusal } from '../../render/refusals.ts';
import type { Reply } from '../reply.ts';
import { Courier, type CourierParts } from './courier.ts';

/** Gets games' boards delivered: one courier for each game, for as long as it lasts. */
export class Boards {
  readonly #parts: CourierParts;
  readonly #couriers = new WeakMap<LiveGame, Courier>();

  constructor(parts: CourierParts) {
    this.#parts = parts;
  }

  /** Answers a move: a click by editing its board in place, a typed one with a fresh board. */
  answer(reply: Reply, live: LiveGame): Promise<void> {
    return reply.messageId ? this.#courier(live).update(reply, reply.messageId) : this.post(reply, live);
  }

  post(reply: Reply, live: LiveGame): Promise<void> {
    return this.#courier(live).post(reply);
  }

  /** Shows a change that has no answer to travel in. */
  show({ live, events }: Change): Promise<void> {
    return this.#courier(live).refresh(events);
  }

  /** A refused click also mends its board if the bot could not keep that up to date, or the game would be jammed. */
  async refuse(reply: Reply, refusal: AnyRefusal, live: LiveGame | null): Promise<void> {
    if (live && reply.messageId && this.#courier(live).isStuck(reply.messageId)) await this.answer(reply, live);
    await reply.refuse(refusal);
  }

  /** Waits for a board that is on its way, so that the link can point at it. */
  async link(live: LiveGame): Promise<string> {
    const { kind, channelId, serverId } = live.saved.place;
    const messageId = await this.#courier(live).located();
    const server = kind === 'dm' ? '@me' : serverId;
    return messageId ? messageLink(channelId, messageId, server) : channelLink(channelId, server);
  }

  #courier(live: LiveGame): Courier {
    const courier = this.#couriers.get(live) ?? new Courier(this.#parts, live);
    this.#couriers.set(live, courier);
    return courier;
  }
}

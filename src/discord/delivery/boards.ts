import { channelLink, messageLink } from 'discord.js';
import type { Change, LiveGame } from '../../live/game-map.ts';
import type { Message } from '../../render/message.ts';
import { type AnyRefusal, renderRefusal } from '../../render/refusals.ts';
import { isChat } from '../../store/shards.ts';
import type { Reply } from '../reply.ts';
import { type Announced, Courier, type CourierParts, type Finished } from './courier.ts';

/** Gets games' boards delivered: one courier for each game, for as long as it lasts. */
export class Boards {
  readonly #parts: CourierParts;
  readonly #couriers = new WeakMap<LiveGame, Courier>();
  readonly #listeners = new Set<Finished>();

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

  /** Posts the first board of a game that no interaction began. Unless that works, the game is called off. */
  announce(live: LiveGame, pingRole?: string): Promise<Announced> {
    return this.#courier(live).announce(pingRole);
  }

  /**
   * Tells of each public game once its last board is out, or cannot be got out. The game is deleted only afterwards, so
   * a crash may tell of it twice. The returned function stops the telling.
   */
  onFinished(listener: Finished): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Shows a change that has no answer to travel in. */
  show({ live, events }: Change): Promise<void> {
    return this.#courier(live).refresh(events);
  }

  refuse(reply: Reply, refusal: AnyRefusal, live: LiveGame | null): Promise<void> {
    return this.tell(reply, live, renderRefusal(reply.language, refusal));
  }

  /** Answers a click privately. It also mends its board if the bot could not, or the game would be jammed. */
  async tell(reply: Reply, live: LiveGame | null, message: Message): Promise<void> {
    if (live && reply.messageId && this.#courier(live).isStuck(reply.messageId)) await this.answer(reply, live);
    await reply.privately(message);
  }

  /** Waits for a board that is on its way, so that the link can point at it. */
  async link(live: LiveGame): Promise<string> {
    const { channelId, serverId } = live.saved.place;
    const messageId = await this.#courier(live).located();
    const server = isChat(serverId) ? '@me' : serverId;
    return messageId ? messageLink(channelId, messageId, server) : channelLink(channelId, server);
  }

  #courier(live: LiveGame): Courier {
    const courier =
      this.#couriers.get(live) ??
      new Courier(this.#parts, live, async (saved) => {
        for (const listener of this.#listeners) await this.#parts.tasks.track(listener(saved));
      });
    this.#couriers.set(live, courier);
    return courier;
  }
}

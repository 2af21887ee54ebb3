import { channelLink, messageLink } from 'discord.js';
import type { Change, Table } from '../games/tables.ts';
import type { AnyRefusal } from '../render/refusals.ts';
import { isDm } from '../store/shards.ts';
import { Courier, type CourierParts } from './courier.ts';
import type { Reply } from './reply.ts';

/** Gets games' boards delivered: one courier for each table, for as long as the table lasts. */
export class Boards {
  readonly #parts: CourierParts;
  readonly #couriers = new WeakMap<Table, Courier>();

  constructor(parts: CourierParts) {
    this.#parts = parts;
  }

  /** Answers a move: a click by editing its board in place, a typed one with a fresh board. */
  answer(reply: Reply, table: Table): Promise<void> {
    return reply.messageId ? this.#courier(table).update(reply, reply.messageId) : this.post(reply, table);
  }

  post(reply: Reply, table: Table): Promise<void> {
    return this.#courier(table).post(reply);
  }

  /** Shows a change that has no answer to travel in. */
  show({ table, events }: Change): Promise<void> {
    return this.#courier(table).refresh(events);
  }

  /** A refused click also mends its board if the bot could not keep that up to date, or the game would be jammed. */
  async refuse(reply: Reply, refusal: AnyRefusal, table: Table | null): Promise<void> {
    if (table && reply.messageId && this.#courier(table).isStuck(reply.messageId)) await this.answer(reply, table);
    await reply.refuse(refusal);
  }

  /** Waits for a board that is on its way, so that the link can point at it. */
  async link(table: Table): Promise<string> {
    const { channelId, serverId } = table.saved.place;
    const messageId = await this.#courier(table).located();
    const server = isDm(serverId) ? '@me' : serverId;
    return messageId ? messageLink(channelId, messageId, server) : channelLink(channelId, server);
  }

  #courier(table: Table): Courier {
    const courier = this.#couriers.get(table) ?? new Courier(this.#parts, table);
    this.#couriers.set(table, courier);
    return courier;
  }
}

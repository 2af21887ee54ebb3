import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import type { Message } from '../../render/message.ts';
import type { Clock } from '../../runtime/clock.ts';
import type { Place } from '../../store/games.ts';
import { type Api, errorCode, type Ticket } from '../api.ts';
import type { Posted } from '../reply.ts';

/** A little under Discord's 15 minutes, so that a token does not run out on the way. */
const TICKET_MS = 14 * 60_000;

const FORBIDDEN: readonly unknown[] = [Code.MissingAccess, Code.MissingPermissions, Code.ThreadLocked];

/** Where a game's board is, and the ways that are still open to reach it without a click. */
export class BoardRoutes {
  messageId: string | null;
  readonly #api: Api;
  readonly #clock: Clock;
  #ticket: Ticket | null = null;
  #ticketExpires = 0;
  /** Refusals count towards a ban of the bot's address, so after one the channel is left alone until the next click. */
  #forbidden = false;

  constructor(api: Api, clock: Clock, messageId: string | null) {
    this.#api = api;
    this.#clock = clock;
    this.messageId = messageId;
  }

  /** The newest answer whose message is the board. */
  useTicket(ticket: Ticket | null): void {
    if (ticket) this.#forbidden = false;
    this.#ticket = ticket;
    this.#ticketExpires = this.#clock.now() + TICKET_MS;
  }

  /** Points at a newer board, and gives the routes to the one before. */
  moveTo({ messageId, ticket }: Posted): BoardRoutes {
    const old = new BoardRoutes(this.#api, this.#clock, this.messageId);
    this.messageId = messageId;
    old.#ticket = this.#ticket;
    old.#ticketExpires = this.#ticketExpires;
    this.useTicket(ticket);
    old.#forbidden = this.#forbidden;
    return old;
  }

  /** By token, then through the channel. False means that this board cannot be edited; a passing fault is thrown. */
  async edit(place: Place, message: Message): Promise<boolean> {
    const ticket = this.#clock.now() < this.#ticketExpires ? this.#ticket : null;
    if (ticket) {
      try {
        if ((await this.#api.editAnswer(ticket, message)) === this.messageId) return true;
      } catch (error) {
        if (!isRefusal(error)) throw error;
        if (errorCode(error) === Code.UnknownMessage) this.messageId = null;
      }
      if (this.#ticket === ticket) this.#ticket = null;
    }
    const { messageId } = this;
    if (messageId === null) return false;
    return (await this.#throughChannel(place, () => this.#api.edit(place.channelId, messageId, message))) !== null;
  }

  /** Gives the new message's id, or null if the bot may not post. */
  post(place: Place, message: Message): Promise<string | null> {
    return this.#throughChannel(place, () => this.#api.post(place.channelId, message));
  }

  async #throughChannel(place: Place, request: () => Promise<string>): Promise<string | null> {
    if (this.#forbidden || !place.canPost) return null;
    try {
      return await request();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#forbidden = FORBIDDEN.includes(error.code) || error.status === 403;
      return null;
    }
  }
}

/** Discord will not take this route. A channel that is gone and a body that is wrong are for the caller to hear of. */
function isRefusal(error: unknown): error is DiscordAPIError {
  return (
    error instanceof DiscordAPIError &&
    error.code !== Code.UnknownChannel &&
    error.code !== Code.InvalidFormBodyOrContentType
  );
}

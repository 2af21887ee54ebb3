import { type APIApplicationCommandOptionChoice, RESTJSONErrorCodes } from 'discord.js';
import type { Language } from '../languages/language.ts';
import type { Hindrance } from '../render/board/delivery.ts';
import { type AnyRefusal, type Message, type Modal, renderRefusal } from '../render/message/index.ts';
import type { Place } from '../store/games/games.ts';
import { type Api, closedBecause, errorCode, type Ticket } from './api.ts';
import type { Deferral, FirstResponse } from './bodies.ts';
import { isUploadRefusal } from './uploads.ts';

/** A public message, and the ticket that can edit it if an interaction brought it. */
export interface Posted {
  messageId: string;
  ticket: Ticket | null;
}

export interface Asking {
  ticket: Ticket;
  userId: string;
  place: Place;
  hindrances: Hindrance[];
  /** The message whose control was used, if one was. */
  source: { id: string; isPrivate: boolean; control: 'button' | 'menu' | 'modal' } | null;
  language: Language;
  arrivedAt: number;
  onAcknowledged(afterMs: number): void;
}

/** Stands in for a deferred answer whose visibility turned out to be the wrong one, which cannot be changed. */
const PLACEHOLDER: Message = { content: '-# …' };

/** The answers to one interaction. Discord takes one first response, so whatever comes after it goes by another route. */
export class Reply {
  readonly ticket: Ticket;
  /** The message whose control was used, if one was. */
  messageId: string | null;
  readonly language: Language;
  /** Discord did not take its first response. */
  wasLost = false;
  /** What reaches its latest private message. */
  note: Ticket | null = null;
  readonly #api: Api;
  readonly asking: Asking;
  #state: 'open' | 'answered' | Deferral = 'open';
  #first: Promise<unknown> = Promise.resolve();

  constructor(api: Api, asking: Asking) {
    this.#api = api;
    this.asking = asking;
    this.ticket = asking.ticket;
    this.messageId = asking.source?.id ?? null;
    this.language = asking.language;
  }

  /** Acknowledges now, if nothing else has, and leaves the real answer for later. */
  async defer(kind: Deferral = this.messageId ? 'defer-update' : 'defer-private'): Promise<void> {
    await (this.#state === 'open' ? this.#respond({ kind }, kind) : this.#first);
  }

  refuse(refusal: AnyRefusal): Promise<void> {
    return this.privately(renderRefusal(this.language, refusal));
  }

  async privately(message: Message): Promise<void> {
    let followUpId: string | undefined;
    if (this.#state === 'open') await this.#respond({ kind: 'private', message });
    else if (!(await this.#fill('defer-private', message)))
      followUpId = await this.#api.followUp(this.ticket, message, true);
    this.note = { ...this.ticket, followUpId };
  }

  async publicly(message: Message): Promise<Posted> {
    const { ticket } = this;
    const posted = this.asking.source?.isPrivate ? await this.#postPlainly(message) : null;
    if (posted) return { messageId: posted, ticket: null };
    if (this.#state === 'open') {
      const answered = await this.#begin(this.#api.answerPublicly(ticket, message), 'answered');
      return { messageId: answered ?? (await this.#api.editAnswer(ticket, message)), ticket };
    }
    const filled = await this.#fill('defer-public', message);
    if (filled) return { messageId: filled, ticket };
    const followUpId = await this.#api.followUp(ticket, message, false);
    return { messageId: followUpId, ticket: { ...ticket, followUpId } };
  }

  /** Replaces the message whose control was used. */
  async update(message: Message): Promise<void> {
    if (this.#state === 'open') return this.#respond({ kind: 'update', message });
    await this.#first;
    await this.#api.editAnswer(this.ticket, message);
  }

  /** Answers privately: a control in its message's place, and a command with a new message. */
  inPlace(message: Message): Promise<void> {
    return this.messageId ? this.update(message) : this.privately(message);
  }

  /** Leaves the message whose control was used as it is. From now on the interaction is answered like a typed command. */
  async detach(): Promise<void> {
    await this.defer();
    this.messageId = null;
  }

  /** A modal can only be the first response. */
  openModal(modal: Modal): Promise<void> {
    return this.#state === 'open' ? this.#respond({ kind: 'modal', modal }) : this.refuse({ code: 'too-slow' });
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    if (this.#state === 'open') await this.#respond({ kind: 'choices', choices });
  }

  /** An answer to a private message shows as a reply to a deleted one, so it is only for where the bot may not post. */
  async #postPlainly(message: Message): Promise<string | null> {
    const { canPost, channelId } = this.asking.place;
    // Either way the private message stays this interaction's own, for `update`.
    await this.defer();
    if (!canPost) return null;
    return this.#api.post(channelId, message).catch((error) => {
      if (closedBecause(error) === 'forbidden') return null;
      throw error;
    });
  }

  async #respond(answer: FirstResponse, state: 'answered' | Deferral = 'answered'): Promise<void> {
    await this.#begin(this.#api.answer(this.ticket, answer), state);
  }

  /** Gives null if Discord has an answer already, as when discord.js retried a request that had in fact worked. */
  #begin<Value>(request: Promise<Value>, state: 'answered' | Deferral): Promise<Value | null> {
    this.#state = state;
    const first = request.then(
      (value) => {
        this.asking.onAcknowledged(performance.now() - this.asking.arrivedAt);
        return value;
      },
      (error) => {
        if (errorCode(error) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return null;
        // These leave the interaction unanswered.
        if (errorCode(error) === RESTJSONErrorCodes.UnknownMessage || isUploadRefusal(error)) this.#state = 'open';
        else this.wasLost = true;
        throw error;
      },
    );
    this.#first = first;
    return first;
  }

  /** Puts the message in place of "thinking…" if that has the wanted visibility, and gives its id. */
  async #fill(wanted: Deferral, message: Message): Promise<string | null> {
    await this.#first;
    const state = this.#state;
    if (state !== 'defer-private' && state !== 'defer-public') return null;
    this.#state = 'answered';
    const messageId = await this.#api.editAnswer(this.ticket, state === wanted ? message : PLACEHOLDER);
    return state === wanted ? messageId : null;
  }
}

import type { APIGuild, APIGuildMember, APIMessage, APITextChannel, REST, RequestData } from 'discord.js';
import { RESTJSONErrorCodes as Code, DiscordAPIError, RequestMethod, Routes } from 'discord.js';
import type { Message } from '../render/message/index.ts';
import { callback, type FirstResponse, once, PRIVATE, withMessage } from './bodies.ts';
import { withPoolFor } from './pools.ts';
import type { Uploads } from './uploads.ts';

/** What it takes to answer one interaction. The token works for 15 minutes. */
export interface Ticket {
  id: string;
  applicationId: string;
  token: string;
  channelId: string;
  /** The follow-up that this ticket edits. Without one, it edits the interaction's own answer. */
  followUpId?: string;
}

type Send = (request: RequestData) => Promise<unknown>;

export function errorCode(error: unknown): number | string | null {
  return error instanceof DiscordAPIError ? error.code : null;
}

/** REST gives `unknown`, so the caller names the route's documented result. */
export function fetchAt<Value>(rest: REST, route: `/${string}`, query: Record<string, string> = {}): Promise<Value> {
  return rest.get(route, { query: new URLSearchParams(query) }) as Promise<Value>;
}

/** Why a channel will take no post, or null for a fault that may pass. */
export function closedBecause(error: unknown): 'gone' | 'forbidden' | null {
  if (!(error instanceof DiscordAPIError)) return null;
  if (error.code === Code.UnknownChannel) return 'gone';
  return error.status === 403 || error.code === Code.CannotSendMessagesInNonTextChannel ? 'forbidden' : null;
}

/**
 * The routes that messages travel by. They take ids, not discord.js's objects, because a board outlives the
 * interaction that drew it, and its channel need not be cached.
 */
export class Api {
  readonly #bot: REST;
  readonly #tokens: REST;
  readonly #uploads: Uploads;

  /** `tokens` is a client of its own, since Discord's global limit does not apply to interactions' routes. */
  constructor(bot: REST, tokens: REST, uploads: Uploads) {
    this.#bot = bot;
    this.#tokens = tokens;
    this.#uploads = uploads;
  }

  answer(ticket: Ticket, answer: FirstResponse): Promise<void> {
    if (!('message' in answer)) return this.#callBack(ticket, answer);
    const { kind, message } = answer;
    return this.#uploads.send(ticket.channelId, message, (sent) => this.#callBack(ticket, { kind, message: sent }));
  }

  /** Answers with a new message for all to see, and gives its id. */
  async answerPublicly({ id, token, channelId }: Ticket, message: Message): Promise<string | null> {
    const query = new URLSearchParams({ with_response: 'true' });
    const response = await this.#uploads.send(channelId, message, (sent) =>
      this.#tokens.post(Routes.interactionCallback(id, token), {
        auth: false,
        query,
        ...callback({ kind: 'public', message: sent }),
      }),
    );
    // REST gives `unknown`; this is part of the route's documented result.
    return (response as { resource?: { message?: APIMessage } }).resource?.message?.id ?? null;
  }

  editAnswer({ applicationId, token, channelId, followUpId }: Ticket, message: Message): Promise<string> {
    const route = Routes.webhookMessage(applicationId, token, followUpId);
    return this.#write(channelId, message, (request) => this.#tokens.patch(route, { auth: false, ...request }));
  }

  followUp({ applicationId, token, channelId }: Ticket, message: Message, privately: boolean): Promise<string> {
    const route = Routes.webhook(applicationId, token);
    const send: Send = (request) => this.#tokens.post(route, { auth: false, ...request });
    return this.#write(channelId, message, send, privately ? PRIVATE : {});
  }

  async deleteAnswer({ applicationId, token, followUpId }: Ticket): Promise<void> {
    await this.#tokens.delete(Routes.webhookMessage(applicationId, token, followUpId), { auth: false });
  }

  edit(channelId: string, id: string, message: Message): Promise<string> {
    return this.#write(channelId, message, (request) => this.#bot.patch(Routes.channelMessage(channelId, id), request));
  }

  post(channelId: string, message: Message, nonce?: string): Promise<string> {
    const send: Send = (request) => this.#bot.post(Routes.channelMessages(channelId), request);
    return this.#write(channelId, message, send, once(nonce));
  }

  async grantRole(serverId: string, userId: string, roleId: string): Promise<void> {
    await this.#bot.put(Routes.guildMemberRole(serverId, userId, roleId));
  }

  async removeRole(serverId: string, userId: string, roleId: string): Promise<void> {
    await this.#bot.delete(Routes.guildMemberRole(serverId, userId, roleId));
  }

  /** With its roles and its owner. */
  server(serverId: string): Promise<APIGuild> {
    return fetchAt(this.#bot, Routes.guild(serverId));
  }

  member(serverId: string, userId: string): Promise<APIGuildMember> {
    return fetchAt(this.#bot, Routes.guildMember(serverId, userId));
  }

  channel(channelId: string): Promise<APITextChannel> {
    return fetchAt(this.#bot, Routes.channel(channelId));
  }

  /** The next 100, newest first. Without Read Message History there are none. */
  messagesAfter(channelId: string, after: string): Promise<APIMessage[]> {
    return fetchAt(this.#bot, Routes.channelMessages(channelId), { after, limit: '100' });
  }

  #callBack({ id, token, channelId }: Ticket, answer: FirstResponse): Promise<void> {
    const [method, fullRoute] = [RequestMethod.Post, Routes.interactionCallback(id, token)];
    return withPoolFor(channelId, (dispatcher) =>
      this.#tokens.request({ method, fullRoute, auth: false, dispatcher, ...callback(answer) }),
    );
  }

  /** Sends a message by the given route, and gives its id. */
  async #write(channelId: string, message: Message, send: Send, extra: object = {}): Promise<string> {
    const written = this.#uploads.send(channelId, message, (sent) => send(withMessage(sent, extra)));
    // REST gives `unknown`; this is the route's documented result.
    return ((await written) as APIMessage).id;
  }
}

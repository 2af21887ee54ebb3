import { channelLink, messageLink } from 'discord.js';
import QuickLRU from 'quick-lru';
import { tilesOf } from '../../engine/index.ts';
import type { Delivery } from '../../live/audience.ts';
import type { Change, LiveGame } from '../../live/game-map.ts';
import { renderHindrances } from '../../render/board/delivery.ts';
import { atBoard } from '../../render/board/labels.ts';
import { type AnyRefusal, type Message, type Modal, notice, renderRefusal } from '../../render/message/index.ts';
import { canDraw } from '../../render/pictures/index.ts';
import { isChat } from '../../store/shards.ts';
import type { Reply } from '../reply.ts';
import { Courier, type CourierParts } from './courier.ts';

type Announced = 'posted' | 'gone' | 'forbidden' | 'failed';

/** A board is edited in place, and not posted afresh, once this many members have typed a move within this time. */
const CROWD = { members: 4, ms: 3000 };

/** Gets games' boards delivered, and chooses how each interaction is answered. A game has one courier while it lasts. */
export class Boards {
  readonly #parts: CourierParts;
  readonly #couriers = new WeakMap<LiveGame, Courier>();
  readonly #typists = new WeakMap<LiveGame, { userId: string; at: number }[]>();
  readonly #warned = new QuickLRU<string, true>({ maxSize: 10_000 });

  constructor(parts: CourierParts) {
    this.#parts = parts;
  }

  /** Answers a move: a click by editing its board in place, a typed one with a fresh board unless a crowd is typing. */
  async answer(reply: Reply, live: LiveGame): Promise<void> {
    const courier = this.#courier(live);
    if (reply.messageId) return this.#follow(live, await courier.update(reply, reply.messageId));
    if (!this.#isCrowded(live, reply.asking.userId) && (!courier.isWriting || (await courier.landed())))
      return this.#follow(live, await courier.post(reply));
    await Promise.all([reply.privately(notice(reply.language.say('move-noted'))), this.#refresh(live)]);
  }

  /** Answers with a fresh board. Whoever asks for it hears, once, of anything that will hinder it there. */
  async post(reply: Reply, live: LiveGame): Promise<void> {
    await this.#follow(live, await this.#courier(live).post(reply));
    const { userId, place, hindrances } = reply.asking;
    const warning = [place.channelId, userId, ...hindrances].join();
    if (hindrances.length === 0 || this.#warned.get(warning)) return;
    this.#warned.set(warning, true);
    await reply.privately(renderHindrances(reply.language, hindrances));
  }

  /** Posts the first board of a game that no interaction began. If that fails, a game that nobody has touched is called off. */
  async announce(live: LiveGame, post?: (board: Message) => Promise<string>): Promise<Announced> {
    const { api, games, tasks } = this.#parts;
    const delivery = await this.#courier(live).send(async (board) => ({
      messageId: await (post?.(board) ?? api.post(live.saved.place.channelId, board)),
      ticket: null,
    }));
    // A post can fail slowly, or only seem to, and somebody may have taken the game up meanwhile.
    const isTakenUp = live.saved.handled.length > 1;
    if (delivery.is === 'gone' || (!isTakenUp && (delivery.is === 'failed' || delivery.is === 'forbidden'))) {
      await tasks.track(games.remove(live));
      return delivery.is;
    }
    await games.showing.delivered(live, delivery);
    return 'posted';
  }

  animates({ saved: { game, place } }: LiveGame): boolean {
    const { servers } = this.#parts;
    if (!servers.drawsIn(place) || !servers.settings(place.serverId).animation) return false;
    return canDraw(tilesOf(game.stage.grid?.puzzle.phrase ?? '', game.rules.alphabet).map(({ glyph }) => glyph));
  }

  deliver({ live, events }: Change): Promise<Delivery> {
    return this.#courier(live).refresh(events);
  }

  /** Opens a form, which uses up the click's one response. If only a click can update the board, it does that instead. */
  async ask(reply: Reply, change: Change, modal: Modal): Promise<void> {
    if (reply.messageId && this.#courier(change.live).isCutOff()) {
      await this.answer(reply, change.live);
      return reply.refuse({ code: 'board-stood-still' });
    }
    // With its clock still running, the board shows all that opening a form has changed.
    const isBehind = change.live.clock.state.is !== 'running';
    await Promise.all([reply.openModal(modal), isBehind && this.#parts.games.showing.show(change)]);
  }

  /** An app may be showing an old board, and a menu keeps a refused choice, until the message is edited. */
  async refuse(reply: Reply, refusal: AnyRefusal, live: LiveGame | null): Promise<void> {
    const { source } = reply.asking;
    const misleads = source?.control === 'menu' || (source?.control === 'button' && refusal.code === 'stale');
    if (!live || !misleads) await this.#mend(reply, live);
    else await (this.#courier(live).owe() ? this.answer(reply, live) : this.#refresh(live));
    const rules = this.#parts.games.get(reply.asking.place.channelId)?.saved.game.rules;
    await reply.privately(renderRefusal(atBoard(reply.language, rules?.language), refusal));
  }

  /** Answers a click privately. */
  async tell(reply: Reply, live: LiveGame | null, message: Message): Promise<void> {
    await this.#mend(reply, live);
    await reply.privately(message);
  }

  /** Waits for a board that is on its way, so that the link can point at it. */
  async link(live: LiveGame): Promise<string> {
    const { channelId, serverId } = live.saved.place;
    const messageId = await this.#courier(live).located();
    const server = isChat(serverId) ? '@me' : serverId;
    return messageId ? messageLink(channelId, messageId, server) : channelLink(channelId, server);
  }

  /** Counts one more typed move. A held game's board may be out of reach, so it is always posted afresh. */
  #isCrowded(live: LiveGame, userId: string): boolean {
    const now = this.#parts.clock.now();
    const others = (this.#typists.get(live) ?? []).filter(
      (one) => one.userId !== userId && Math.abs(now - one.at) < CROWD.ms,
    );
    this.#typists.set(live, [...others.slice(1 - CROWD.members), { userId, at: now }]);
    return others.length + 1 >= CROWD.members && live.clock.state.is !== 'held';
  }

  /** Any click, even a refused one, updates a board that the bot cannot reach otherwise, or the game would be stuck. */
  async #mend(reply: Reply, live: LiveGame | null): Promise<void> {
    const { messageId } = reply;
    if (live && messageId && this.#courier(live).needsClick(messageId)) await this.answer(reply, live);
  }

  #courier(live: LiveGame): Courier {
    const courier = this.#couriers.get(live) ?? new Courier(this.#parts, live);
    this.#couriers.set(live, courier);
    return courier;
  }

  /** After answering an interaction, writes whatever the answer did not show. If the answer failed, that is its retry. */
  async #follow(live: LiveGame, delivery: Delivery): Promise<void> {
    const { games } = this.#parts;
    if (delivery.is === 'shown' || delivery.is === 'turning') await games.showing.delivered(live, delivery);
    if (this.#courier(live).waitingClicks === 0) await this.#refresh(live);
  }

  #refresh(live: LiveGame): Promise<void> {
    return this.#parts.games.showing.show({ live, events: [] });
  }
}

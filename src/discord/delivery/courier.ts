import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes, roleMention } from 'discord.js';
import type { Servers } from '../../community/servers.ts';
import type { GameEvent, Seat } from '../../engine/actions.ts';
import type { Game } from '../../engine/state.ts';
import { view } from '../../engine/view.ts';
import type { LiveGame } from '../../live/game-map.ts';
import type { LiveGames } from '../../live/live-games.ts';
import { renderBoard, renderNudge, renderShrunk } from '../../render/board.ts';
import type { Message } from '../../render/message.ts';
import type { Clock } from '../../runtime/clock.ts';
import type { Tasks } from '../../runtime/tasks.ts';
import type { SavedGame } from '../../store/games.ts';
import { type Api, closedBecause, errorCode } from '../api.ts';
import type { Posted, Reply } from '../reply.ts';
import { BoardRoutes } from './board-routes.ts';

export interface CourierParts {
  api: Api;
  clock: Clock;
  games: LiveGames;
  servers: Servers;
  tasks: Tasks;
}

export type Finished = (saved: SavedGame) => Promise<void>;
export type Announced = 'posted' | 'gone' | 'forbidden' | 'failed';

/** A write that is about to land is worth waiting for: the click then costs one request, not a deferral and an edit. */
const LANDING_MS = 100;
/** A finished game is kept through all of these, so that a click can still fetch its ending. */
const RETRIES_MS = [1000, 5000, 20_000, 60_000, 300_000];

/** Keeps one game's message showing its newest state, with one write in flight at a time. */
export class Courier {
  readonly #parts: CourierParts;
  readonly #live: LiveGame;
  #finished: Finished | null;
  readonly #routes: BoardRoutes;
  #writing: Promise<unknown> = Promise.resolve();
  #writes = 0;
  /** Each will see to the newest state when its turn comes. */
  #waitingClicks = 0;
  /** What the board shows, as far as this process knows. */
  #shown: Game | null = null;
  #nudge: { seat: Seat; turn: number } | null = null;
  #cancelRetry: (() => void) | null = null;

  constructor(parts: CourierParts, live: LiveGame, finished: Finished) {
    this.#finished = finished;
    this.#parts = parts;
    this.#live = live;
    this.#routes = new BoardRoutes(parts.api, parts.clock, live.saved.messageId);
  }

  /** The board's message, once any write that is on its way has landed. */
  async located(): Promise<string | null> {
    await this.#writing;
    return this.#routes.messageId;
  }

  /** Whether a board is out of date with no write on its way: the bot may not edit it, or lost track of it in a crash. */
  isStuck(messageId: string): boolean {
    const unknown = BigInt(messageId) > BigInt(this.#routes.messageId ?? 0);
    return this.#writes === 0 && (unknown || this.#shown !== this.#live.saved.game);
  }

  /** Answers a click on a board with that board brought up to date. */
  async update(reply: Reply, messageId: string): Promise<void> {
    if (this.#writes > 0) await this.#letWriteLand();
    const current = this.#routes.messageId;
    if (current !== null && BigInt(messageId) < BigInt(current)) {
      await this.#attempt(reply.update(this.#shrunk()));
    } else if (this.#writes > 0) {
      const deferred = await this.#attempt(reply.defer());
      if (deferred && messageId === this.#routes.messageId) this.#routes.useTicket(reply.ticket);
    } else {
      await this.#send((board) => replace(reply, messageId, board));
    }
    if (this.#waitingClicks === 0) await this.refresh();
  }

  /** Answers with a fresh board at the bottom of the channel. */
  async post(reply: Reply): Promise<void> {
    if (this.#writes > 0) await this.#attempt(reply.defer('defer-public'));
    await this.#send((board) => reply.publicly(board));
    if (this.#waitingClicks === 0) await this.refresh();
  }

  async announce(role?: string): Promise<Announced> {
    const { api, games, tasks } = this.#parts;
    let outcome: Announced = 'posted';
    await this.#send(async (board) => {
      const message = role ? { ...board, content: roleMention(role), ping: { role } } : board;
      const messageId = await api.post(this.#live.saved.place.channelId, message).catch((error) => {
        outcome = closedBecause(error) ?? 'failed';
        throw error;
      });
      return { messageId, ticket: null };
    });
    if (outcome !== 'posted') await tasks.track(games.remove(this.#live));
    return outcome;
  }

  /** Shows the newest state unless it is showing already, so that of many changes only the last is written. */
  async refresh(events: readonly GameEvent[] = [], retries = 0): Promise<void> {
    for (const event of events) {
      if (event.type === 'nudged') this.#nudge = { seat: event.seat, turn: this.#live.saved.game.turn };
    }
    if (this.#isBehind()) {
      await this.#inTurn(async () => {
        const done = await this.#catchUp().catch((error) => this.#recover(error));
        this.#retryIn(done ? undefined : RETRIES_MS[retries], retries + 1);
      });
    }
    const finished = this.#live.saved.game.stage.kind === 'over' && this.#writes === 0 && !this.#cancelRetry;
    if (!finished) return;
    const tell = this.#finished;
    this.#finished = null;
    if (tell) await this.#attempt(tell(this.#live.saved));
    await this.#attempt(this.#parts.games.remove(this.#live));
  }

  async #letWriteLand(): Promise<void> {
    this.#waitingClicks++;
    await Promise.race([this.#writing, sleep(LANDING_MS)]);
    this.#waitingClicks--;
  }

  #isBehind(): boolean {
    return this.#nudge !== null || this.#shown !== this.#live.saved.game;
  }

  /** False if the board is still behind. */
  async #catchUp(): Promise<boolean> {
    if (!this.#isBehind()) return true;
    const { game, place } = this.#live.saved;
    const nudge = this.#nudge?.turn === game.turn ? this.#nudge : null;
    this.#nudge = null;
    const post = async (message: Message): Promise<boolean> => {
      // Once the next game has begun, a new post would bury its board.
      if (this.#parts.games.get(place.channelId) !== this.#live) return false;
      const messageId = await this.#routes.post(place, message);
      if (messageId) this.#settle({ messageId, ticket: null });
      return messageId !== null;
    };
    const board = renderBoard(view(game), this.#pictures());
    const delivered =
      (nudge && (await post(renderNudge(view(game), board, nudge.seat)))) ||
      (await this.#routes.edit(place, board)) ||
      (await post(board));
    if (delivered) this.#shown = game;
    return delivered;
  }

  /** True if the channel is gone, which leaves nothing to retry. */
  async #recover(error: unknown): Promise<boolean> {
    if (errorCode(error) === RESTJSONErrorCodes.UnknownChannel)
      return this.#attempt(this.#parts.games.remove(this.#live));
    this.#parts.tasks.report(error);
    return false;
  }

  /** Replaces any retry that is waiting; without a time, only calls it off. */
  #retryIn(ms?: number, retries = 0): void {
    const { clock, games, tasks } = this.#parts;
    const retry = (): Promise<void> | undefined => (games.stopped ? undefined : tasks.track(this.refresh([], retries)));
    this.#cancelRetry?.();
    this.#cancelRetry = ms === undefined ? null : clock.after(ms, retry);
  }

  #send(deliver: (board: Message) => Promise<Posted>): Promise<unknown> {
    return this.#inTurn(async () => {
      const { game } = this.#live.saved;
      const posted = await deliver(renderBoard(view(game), this.#pictures()));
      this.#shown = game;
      this.#retryIn();
      this.#settle(posted);
    });
  }

  /** Takes note of where the board is now, and shrinks the one that it replaces. */
  #settle(posted: Posted): void {
    const { games, tasks } = this.#parts;
    if (posted.messageId !== this.#live.saved.messageId) tasks.track(games.noteBoard(this.#live, posted.messageId));
    if (posted.messageId === this.#routes.messageId) {
      this.#routes.useTicket(posted.ticket);
      return;
    }
    const old = this.#routes.moveTo(posted);
    if (old.messageId) tasks.track(old.edit(this.#live.saved.place, this.#shrunk()));
  }

  #inTurn(write: () => Promise<void>): Promise<unknown> {
    this.#writes++;
    this.#writing = this.#attempt(this.#writing.then(write)).then(() => this.#writes--);
    return this.#writing;
  }

  /** The move is saved whatever becomes of its answer, so a failure here is only reported. */
  #attempt(request: Promise<unknown>): Promise<boolean> {
    return request.then(
      () => true,
      (error) => {
        this.#parts.tasks.report(error);
        return false;
      },
    );
  }

  #shrunk(): Message {
    return renderShrunk(this.#live.saved.game.rules);
  }

  #pictures(): boolean {
    const { canAttach, serverId } = this.#live.saved.place;
    return canAttach && this.#parts.servers.settings(serverId).pictures;
  }
}

/** Answers a click in its board's place, or with a new board if that one has just been deleted. */
async function replace(reply: Reply, messageId: string, board: Message): Promise<Posted> {
  try {
    await reply.update(board);
    return { messageId, ticket: reply.ticket };
  } catch (error) {
    if (errorCode(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
    return reply.publicly(board);
  }
}

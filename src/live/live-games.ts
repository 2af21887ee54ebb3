import type { Action, Actor, Move, Result, Setup } from '../engine/index.ts';
import { accept, due, newGame, openingAct, refuse } from '../engine/index.ts';
import { inBatches } from '../runtime/batches.ts';
import { Queues } from '../runtime/queues.ts';
import { isSameRevision, slotOf, slotsWith } from '../store/games/games.ts';
import type { Shards } from '../store/shards.ts';
import type { Audience } from './audience.ts';
import { DatabaseProbe } from './database-probe.ts';
import { actionFor } from './duties.ts';
import { type Duty, momentOf } from './game-clock.ts';
import { type Change, GameMap, type LiveGame, type LiveParts, type Overtaken, type Trigger } from './game-map.ts';
import { type DrawnFor, type MoveRefusal, type MoveRequest, playMoves, playOn, type Repeat } from './moves.ts';
import { Showing } from './showing.ts';
import { Timekeeper } from './timekeeper.ts';

export type StartRefusal = { code: 'running'; live: LiveGame } | Repeat | Overtaken;
export type GameSetup = Omit<Setup, 'id' | 'at' | 'seed'> & { id?: string };

type Moved = Result<Change, MoveRefusal>;
type Step<Outcome> = (live: LiveGame | undefined) => Promise<Outcome>;

/** Each resumed board costs an edit, and Discord allows a bot 50 requests a second. */
const RESUME_GAP_MS = 40;

/** Every game in play. A slot's changes happen one at a time, and each is saved before anyone hears of it. */
export class LiveGames {
  readonly showing: Showing;
  readonly #parts: LiveParts;
  readonly #audience: Audience;
  readonly #games: GameMap;
  readonly #time: Timekeeper;
  readonly #database: DatabaseProbe;
  readonly #queues = new Queues();
  readonly #move = inBatches<MoveRequest, Moved>((moves, slot) => this.#playAll(slot, moves), this.#queues);
  readonly #changeListeners = new Set<(live: LiveGame) => void>();

  constructor(parts: LiveParts, audience: Audience) {
    this.#parts = parts;
    this.#audience = audience;
    this.#database = new DatabaseProbe(parts, () => this.resume(() => true, false));
    this.#time = new Timekeeper({
      ...parts,
      isReachable: async ({ saved }) =>
        (await audience.reaches(saved.place.serverId)) && (this.#database.verdict ?? true),
      perform: (live, duty) => this.#perform(live, duty),
    });
    const remove = (live: LiveGame): Promise<void> => this.remove(live);
    this.showing = new Showing({ ...parts, audience, time: this.#time, queues: this.#queues, remove });
    this.#games = new GameMap(parts, (live, timed) => {
      const { game } = live.saved;
      if (this.#games.holds(live)) void this.#time.tell(live, { type: 'changed', game, timed });
      // An ending that is still to be shown keeps its timer, though the next game has its channel.
      else if (game.stage.kind !== 'over') void this.#time.tell(live, { type: 'cut-off' });
      for (const listener of this.#changeListeners) listener(live);
    });
  }

  get size(): number {
    return this.#games.size;
  }

  inServer(serverId: string): LiveGame[] {
    return this.#games.where((id) => id === serverId);
  }

  get(channelId: string): LiveGame | undefined {
    return this.#games.get(channelId);
  }

  /** Tells of each public game that is saved, or removed. */
  onChange(listener: (live: LiveGame) => void): void {
    this.#changeListeners.add(listener);
  }

  /** The games stand still until `resume`. */
  restore(shards: Shards): Promise<void> {
    return this.#games.restore(shards);
  }

  /** Gives fresh deadlines to held games, or after a real outage to all, the most pressing first. */
  resume(serves: (serverId: string) => boolean, outage: boolean): void {
    const now = this.#parts.clock.now();
    this.#games
      .where(serves)
      .filter((live) => outage || live.clock.state.is === 'held')
      .sort((a, b) => a.saved.game.deadline - b.saved.game.deadline)
      .forEach((live, index) => void this.#time.tell(live, { type: 'back', at: now + index * RESUME_GAP_MS }));
  }

  /** A private game takes the place of its owner's last, finished or not. */
  start(trigger: Trigger, { id = trigger.id, ...setup }: GameSetup): Promise<Result<Change, StartRefusal>> {
    const { clock, dealer, newSeed } = this.#parts;
    return this.#inTurn<StartRefusal>(slotOf(trigger), async (live) => {
      if (live?.saved.game.id === id) return refuse({ code: 'repeat' });
      if (live && !trigger.owner && live.saved.game.stage.kind !== 'over') return refuse({ code: 'running', live });
      const act = openingAct(setup);
      const puzzle = setup.puzzle ?? (act && (await dealer.deal(trigger.place.serverId, setup.rules, act)));
      const game = newGame({ id, at: clock.now(), seed: newSeed(), ...setup, puzzle });
      const opened = await this.#games.open(trigger, game, live);
      return opened.ok ? accept({ live: opened.value, events: [] }) : opened;
    });
  }

  /** Moves that arrive together are saved together, so that a crowd's answers do not each save the whole game. */
  move(trigger: Trigger, by: Actor, move: Move, drawnFor?: DrawnFor): Promise<Moved> {
    return this.#move({ trigger, by, move, drawnFor }, slotOf(trigger));
  }

  /** The slot's game as the database has it, brought up to date with what the bot may now do there. */
  look(trigger: Trigger): Promise<LiveGame | undefined> {
    return this.#queues.run(slotOf(trigger), async () => {
      const live = await this.#games.reload(slotOf(trigger));
      if (live) live.saved = { ...live.saved, place: trigger.place };
      return live;
    });
  }

  /** Takes a member out of every game, whichever process keeps it. */
  async forget(userId: string): Promise<void> {
    for (const slot of await slotsWith(this.#parts.db, userId)) {
      const outcome = await this.#inTurn<MoveRefusal>(slot, async (live) => {
        if (!live) return refuse({ code: 'no-game' });
        return this.#apply(live, { type: 'forget', at: this.#parts.clock.now(), id: userId });
      });
      if (!outcome.ok || outcome.value.live.saved.owner) continue;
      const { live } = outcome.value;
      live.forgotten = [...(live.forgotten ?? []), userId];
      await this.showing.show(outcome.value);
    }
  }

  /** For a finished game once its last board is out, and for any game whose channel is gone. */
  remove(live: LiveGame): Promise<void> {
    return this.#queues.run(live.saved.place.channelId, () => this.#games.remove(live));
  }

  #inTurn<Reason>(slot: string, step: Step<Result<Change, Reason>>): Promise<Result<Change, Reason>> {
    return this.#queues.run(slot, () => this.#surely(slot, step, (outcome) => outcome.ok));
  }

  /**
   * While two processes overlap, a refusal may only mean that this one is behind. So an outcome that saved nothing
   * stands only if the database agrees; otherwise the step runs again.
   */
  async #surely<Outcome>(slot: string, step: Step<Outcome>, stands: (outcome: Outcome) => boolean): Promise<Outcome> {
    let live = this.#games.get(slot) ?? (await this.#games.reload(slot));
    for (;;) {
      const outcome = await step(live);
      if (stands(outcome)) return outcome;
      const saved = live?.saved;
      live = await this.#games.reload(slot);
      if (isSameRevision(live?.saved, saved)) return outcome;
    }
  }

  #playAll(slot: string, requests: MoveRequest[]): Promise<Moved[]> {
    const step: Step<Moved[]> = async (live) => {
      if (!live) return requests.map(({ drawnFor }) => refuse({ code: drawnFor ? 'over' : 'no-game' }));
      const animates = requests.some(({ move }) => move.type === 'spin') && this.#audience.animates(live);
      const { next, outcomes } = playMoves(live, requests, this.#parts.clock.now(), animates);
      const saved = await this.#games.advance(live, next, false).catch((error) => this.#interrupt(live, error));
      if (!saved.ok) return requests.map(() => saved);
      return outcomes.map((outcome) => (outcome.ok ? accept({ live: saved.value, events: outcome.value }) : outcome));
    };
    return this.#surely(slot, step, (outcomes) => outcomes.some(({ ok }) => ok));
  }

  async #apply(live: LiveGame, action: Action): Promise<Moved> {
    const played = playOn(live.saved, live.clock.state.is === 'held', action);
    if (!played.ok) return played;
    const saved = await this.#games.advance(live, { ...live.saved, game: played.value.game }, true);
    return saved.ok ? accept({ live: saved.value, events: played.value.events }) : saved;
  }

  async #perform(live: LiveGame, duty: Duty): Promise<void> {
    if (duty.type === 'let-go') return this.showing.finish(live);
    if (duty.type === 'show' || live.saved.game.stage.kind === 'over') return this.showing.show({ live, events: [] });
    const moment = momentOf(live.saved.game);
    const change = await this.#queues.run(live.saved.place.channelId, async () => {
      // A move may have got in first, and then the game has a new alarm.
      if (momentOf(live.saved.game) !== moment || !this.#games.holds(live)) return null;
      return this.#act(live, duty).catch((error) => this.#interrupt(live, error));
    });
    if (change) await this.showing.show(change);
  }

  async #act(live: LiveGame, duty: Duty): Promise<Change | null> {
    const outcome = await this.#apply(live, await actionFor(this.#parts, live, duty, this.#audience.animates(live)));
    if (outcome.ok) return outcome.value;
    if (outcome.refusal.code === 'overtaken') {
      // The write that won may be this process's own, whose answer was lost.
      return (await this.#games.reload(live.saved.place.channelId)) === live ? { live, events: [] } : null;
    }
    // A computer's move can be refused, and then the deadline stands.
    await this.#time.tell(live, { type: 'planned', alarm: due(live.saved.game) });
    return null;
  }

  /** A save failed. If the database is the cause, one probe waits for it on behalf of every game. */
  #interrupt(live: LiveGame, error: unknown): never {
    if (!live.saved.owner) {
      void this.#time.tell(live, { type: 'failed', isOver: false });
      this.#database.doubt();
    }
    throw error;
  }
}

import type { Puzzle } from '../engine/puzzle.ts';
import { type Source, WHOLE_BANK } from '../engine/rules.ts';
import type { Act } from '../engine/state.ts';
import { Queues } from '../runtime/queues.ts';
import { categoriesOf, loadPack, packSummary } from '../store/packs.ts';
import type { Db } from '../store/schema.ts';
import { forgetSeen, markSeen, seenPhrases } from '../store/seen.ts';
import { drawFrom, inCategory } from './draw.ts';

/** Deals each server the puzzles of a source in random order, and none twice until all have been dealt. */
export class Dealer {
  readonly #db: Db;
  readonly #bank: readonly Puzzle[];
  readonly #bankCategories: string[];
  readonly #queues = new Queues();
  /** Each server's latest phrase, which should not also be the first of its next time through. */
  readonly #latest = new Map<string, string>();

  constructor(db: Db, bank: readonly Puzzle[]) {
    this.#db = db;
    this.#bank = bank;
    this.#bankCategories = categoriesOf(bank);
  }

  /** Null if the server has no such pack. */
  async categories(serverId: string, pack: string | null): Promise<string[] | null> {
    if (pack === null) return this.#bankCategories;
    return (await packSummary(this.#db, serverId, pack))?.categories ?? null;
  }

  deal(serverId: string, source: Source, act: Act['kind']): Promise<Puzzle> {
    return this.#queues.run(serverId, async () => {
      const puzzle = await this.#deal(serverId, source, act);
      this.#latest.set(serverId, puzzle.phrase);
      return puzzle;
    });
  }

  async #deal(serverId: string, source: Source, act: Act['kind']): Promise<Puzzle> {
    const db = this.#db;
    const puzzles = source.pack === null ? this.#bank : await loadPack(db, serverId, source.pack);
    const pool = inCategory(puzzles ?? [], source.category);
    // The pack was removed or replaced in mid-game.
    if (pool.length === 0) return this.#deal(serverId, WHOLE_BANK, act);

    // Most draws are new at the first try, which saves reading all that the server has seen.
    const first = drawFrom(pool, act);
    if (await markSeen(db, serverId, source, first)) return first;

    const seen = await seenPhrases(db, serverId, source);
    let choice = pool.filter(({ phrase }) => !seen.has(phrase));
    if (choice.length === 0) {
      await forgetSeen(db, serverId, source);
      choice = pool.filter(({ phrase }) => pool.length === 1 || phrase !== this.#latest.get(serverId));
    }
    const puzzle = drawFrom(choice, act);
    await markSeen(db, serverId, source, puzzle);
    return puzzle;
  }
}

import { accept, type Result, refuse } from '../engine/result.ts';
import type { Clock } from '../runtime/clock.ts';
import { deletePack, listPacks, loadPack, savePack } from '../store/packs.ts';
import { type Author, discardPending, loadPending, savePending } from '../store/pending.ts';
import type { Db } from '../store/schema.ts';
import { type WorkerRefusal, workerFor } from '../worker/index.ts';
import { PACK_LIMITS } from './pack/limits.ts';
import type { PackRefusal, Skipped } from './pack/problems.ts';

export interface Imported {
  name: string;
  taken: number;
  skipped: Skipped[];
  /** The name is taken, so the puzzles wait for their author's word. */
  asks: boolean;
}

export type ImportRefusal = WorkerRefusal | PackRefusal | { code: 'download-failed' | 'too-many-packs' | 'expired' };

const inWorker = workerFor<typeof import('./pack/index.ts')>(new URL('./pack/index.ts', import.meta.url));

/** Servers' own puzzles. */
export class Packs {
  readonly #db: Db;
  readonly #clock: Clock;

  constructor(db: Db, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  list(serverId: string): Promise<{ name: string; size: number }[]> {
    return listPacks(this.#db, serverId);
  }

  async names(serverId: string): Promise<string[]> {
    return (await this.list(serverId)).map(({ name }) => name);
  }

  async import(
    author: Author,
    id: string,
    name: string,
    file: { name: string; fetch(): Promise<Uint8Array | null> },
  ): Promise<Result<Imported, ImportRefusal>> {
    const names = await this.names(author.serverId);
    if (names.length >= PACK_LIMITS.packs && !names.includes(name)) return refuse({ code: 'too-many-packs' });
    const turn = await inWorker<Result<Imported, ImportRefusal>>(async (run) => {
      const bytes = await file.fetch();
      const pack = bytes ? await run('readPack', bytes, file.name) : refuse({ code: 'download-failed' });
      if (!pack.ok) return pack;
      const { puzzles, skipped } = pack.value;
      const saving = puzzles.length > 0 && (await savePack(this.#db, author.serverId, name, puzzles, false));
      if (saving === 'too-many') return refuse({ code: 'too-many-packs' });
      if (saving === 'exists') await savePending(this.#db, author, id, { pack: name, puzzles }, this.#clock.now());
      return accept({ name, taken: puzzles.length, skipped, asks: saving === 'exists' });
    });
    return turn.ok ? turn.value : turn;
  }

  async replace(author: Author, id: string): Promise<Result<Imported, ImportRefusal>> {
    const pending = await loadPending(this.#db, author, id, this.#clock.now());
    if (!pending?.pack) return refuse({ code: 'expired' });
    const { pack: name, puzzles } = pending;
    const saving = await savePack(this.#db, author.serverId, name, puzzles, true);
    if (saving === 'too-many') return refuse({ code: 'too-many-packs' });
    await discardPending(this.#db, id);
    return accept({ name, taken: puzzles.length, skipped: [], asks: false });
  }

  /** The file is sent within the task's turn, so that one export at a time is in memory. False if there is no such pack. */
  export(
    serverId: string,
    name: string,
    send: (file: Buffer, size: number) => Promise<void>,
  ): Promise<Result<boolean, WorkerRefusal>> {
    return inWorker(async (run) => {
      const puzzles = await loadPack(this.#db, serverId, name);
      if (puzzles) await send(Buffer.from(await run('writePack', puzzles)), puzzles.length);
      return puzzles !== null;
    });
  }

  /** False if there was no such pack. */
  remove(serverId: string, name: string): Promise<boolean> {
    return deletePack(this.#db, serverId, name);
  }
}

import { english, type Language } from '../languages/language.ts';
import type { Clock } from '../runtime/clock.ts';
import { Queues } from '../runtime/queues.ts';
import { eraseExpired, eraseServer } from '../store/erasure.ts';
import type { Db } from '../store/schema.ts';
import { loadServers, type Server, saveServer } from '../store/servers.ts';
import type { Shards } from '../store/shards.ts';
import { DAY_MS, dayOf } from './calendar.ts';
import { DEFAULT_SETTINGS, type ServerSettings } from './settings.ts';

const KEEP_AFTER_REMOVAL_MS = 30 * DAY_MS;

/** This process's servers: their settings, kept in memory because every board needs them, and who has left. */
export class Servers {
  readonly #db: Db;
  readonly #clock: Clock;
  readonly #known = new Map<string, Server & { settings: ServerSettings }>();
  readonly #queues = new Queues();

  constructor(db: Db, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  async restore(shards: Shards): Promise<void> {
    for (const server of await loadServers(this.#db, shards)) {
      this.#known.set(server.id, { ...server, settings: { ...DEFAULT_SETTINGS, ...server.settings } });
    }
  }

  settings(serverId: string): ServerSettings {
    return this.#known.get(serverId)?.settings ?? DEFAULT_SETTINGS;
  }

  language(_serverId: string): Language {
    return english();
  }

  today(serverId: string): string {
    return dayOf(this.#clock.now(), this.settings(serverId).timeZone);
  }

  configure(serverId: string, change: Partial<ServerSettings>): Promise<void> {
    return this.#change(serverId, ({ settings }) => ({ settings: { ...settings, ...change }, leftAt: null }));
  }

  /** A server is recorded at its first use, before it can have any data, so that its leaving can be noticed. */
  async arrive(serverId: string): Promise<void> {
    if (this.#known.get(serverId)?.leftAt === null) return;
    await this.#change(serverId, () => ({ leftAt: null }));
  }

  async comeBack(serverId: string): Promise<void> {
    // Its leaving may still be on the way to the database.
    await this.#queues.run(serverId, async () => {});
    if (this.#known.has(serverId)) await this.arrive(serverId);
  }

  /** False if it was not here. */
  async leave(serverId: string): Promise<boolean> {
    if (this.#known.get(serverId)?.leftAt !== null) return false;
    await this.#change(serverId, () => ({ leftAt: this.#clock.now() }));
    return true;
  }

  ids(): string[] {
    return [...this.#known.keys()];
  }

  /** Erases servers that left long enough ago, and whatever else has had its time. */
  async sweep(): Promise<void> {
    const now = this.#clock.now();
    await eraseExpired(this.#db, now);
    for (const { id, leftAt } of this.#known.values()) {
      if (leftAt === null || now < leftAt + KEEP_AFTER_REMOVAL_MS) continue;
      await eraseServer(this.#db, id);
      this.#known.delete(id);
    }
  }

  #change(
    id: string,
    changeOf: (server: { settings: ServerSettings }) => { settings?: ServerSettings; leftAt: number | null },
  ): Promise<void> {
    return this.#queues.run(id, async () => {
      const server = this.#known.get(id) ?? { id, settings: DEFAULT_SETTINGS, leftAt: null };
      const change = changeOf(server);
      await saveServer(this.#db, id, change);
      this.#known.set(id, { ...server, ...change });
    });
  }
}

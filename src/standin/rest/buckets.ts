import type { RouteKind } from '../model.ts';

interface Bucket {
  name: string;
  limit: number;
  ms: number;
}

const WEBHOOK = { name: 'webhook', limit: 5, ms: 2000 };

/** Discord publishes no sizes. Those for messages and webhooks are reported, and the one for roles is a guess. */
const BUCKETS: Partial<Record<RouteKind, Bucket>> = {
  post: { name: 'post', limit: 5, ms: 5000 },
  edit: { name: 'edit', limit: 5, ms: 5000 },
  delete: { name: 'delete', limit: 5, ms: 5000 },
  followUp: WEBHOOK,
  editReply: WEBHOOK,
  getReply: WEBHOOK,
  deleteReply: WEBHOOK,
  role: { name: 'role', limit: 10, ms: 10_000 },
};
const SWEEP_MS = 10_000;

export interface Allowance {
  headers: Record<string, string>;
  /** How long to wait, if the bucket was empty. */
  waitMs: number;
}

/** The per-route limits, each kept apart for every channel, server or token. */
export class Buckets {
  readonly #windows = new Map<string, { ends: number; spent: number }>();
  #sweptAt = 0;

  spend(kind: RouteKind, major: string | undefined): Allowance | undefined {
    const bucket = BUCKETS[kind];
    if (!bucket) return undefined;
    const now = performance.now();
    this.#sweep(now);
    const key = `${bucket.name} ${major}`;
    const open = this.#windows.get(key);
    const window = open && open.ends > now ? open : { ends: now + bucket.ms, spent: 0 };
    this.#windows.set(key, window);
    const leftMs = Math.ceil(window.ends - now);
    const remaining = bucket.limit - ++window.spent;
    return {
      waitMs: remaining < 0 ? leftMs : 0,
      headers: {
        'x-ratelimit-bucket': bucket.name,
        'x-ratelimit-limit': String(bucket.limit),
        'x-ratelimit-remaining': String(Math.max(0, remaining)),
        'x-ratelimit-reset': String((Date.now() + leftMs) / 1000),
        'x-ratelimit-reset-after': String(leftMs / 1000),
      },
    };
  }

  #sweep(now: number): void {
    if (now - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = now;
    for (const [key, { ends }] of this.#windows) if (ends <= now) this.#windows.delete(key);
  }
}

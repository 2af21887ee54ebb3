import type { Db } from '../schema.ts';
/** SQL that both databases understand, or code. Code spells out its own queries, since the store's will move on. */
export type Step = string | ((db: Db) => Promise<void>);

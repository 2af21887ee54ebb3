import { sql } from 'kysely';
import type { Db } from './schema.ts';

/** Books the next free moment to log in, at least `gapMs` after the last that any process booked in this bucket. */
export async function bookLogin(db: Db, bucket: number, now: number, gapMs: number): Promise<number> {
  const next = sql`logins.at + ${sql.lit(gapMs)}`;
  const booked = await db
    .insertInto('logins')
    .values({ bucket, at: now })
    .onConflict((conflict) =>
      conflict
        .column('bucket')
        .doUpdateSet({ at: sql`case when ${next} > excluded.at then ${next} else excluded.at end` }),
    )
    .returning('at')
    .executeTakeFirstOrThrow();
  return booked.at;
}

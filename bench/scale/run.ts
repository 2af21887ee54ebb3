import { join } from 'node:path';
import { openDatabase } from '../../src/store/database.ts';
import type { Db } from '../../src/store/schema.ts';
import { type Hall, openHall } from '../rig/hall.ts';
import { AT_ONCE, closeCleanly, measure } from '../rig/measure.ts';
import { classicPlayer, type Player } from '../rig/players.ts';
import { launch, type Subject, scratchFolder } from '../rig/subject.ts';

/** Rows of named figures. */
export type Figures = Record<string, Record<string, number>>;

export interface Run {
  hall: Hall;
  subject: Subject;
  database: string;
  players: Player[];
}

interface Setting {
  /** Channels beyond the players' own. */
  spare?: number;
  keptMessages?: number;
  shards?: number;
  fill?(db: Db, hall: Hall): Promise<void>;
}

export const MOVES = 5000;

/** The real bot on a database filled beforehand, with 50 channels of its own to play in. */
export async function withBot<Value>(
  { spare = 0, keptMessages, shards = 1, fill }: Setting,
  task: (run: Run) => Promise<Value>,
): Promise<Value> {
  const hall = await openHall(AT_ONCE + spare, keptMessages);
  const path = join(scratchFolder(), 'wheelhouse.db');
  const database = await openDatabase(path);
  if (fill) await database.db.transaction().execute((db) => fill(db, hall));
  await database.close();
  const subject = await launch('wheelhouse', hall.discord, { DATABASE_URL: path, SHARD_COUNT: String(shards) });
  const value = await task({
    hall,
    subject,
    database: path,
    players: hall.channels.slice(0, AT_ONCE).map((channel) => classicPlayer(hall, channel)),
  });
  await closeCleanly(hall, subject);
  return value;
}

export async function warmMoveMs({ hall, subject, players }: Run): Promise<number> {
  await measure(hall, subject, players, MOVES);
  return (await measure(hall, subject, players, MOVES)).cpuMs;
}

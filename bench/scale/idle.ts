import { setTimeout as sleep } from 'node:timers/promises';
import { openHall, percentile } from '../rig/hall.ts';
import { closeCleanly } from '../rig/measure.ts';
import { launch, OTHER_CHECKOUT, type Program } from '../rig/subject.ts';
import type { Figures } from './run.ts';

const RUNS = 3;
const REST_MS = 3000;

/** Logged in to one server, with nothing played and no collection forced. */
export async function measurePart(): Promise<Figures> {
  const programs: Program[] = OTHER_CHECKOUT ? ['bare', 'wheelhouse', 'other'] : ['bare', 'wheelhouse'];
  const readings = new Map(programs.map((program): [Program, number[]] => [program, []]));
  for (let run = 0; run < RUNS; run++) {
    for (const program of programs) readings.get(program)?.push(await idleMb(program));
  }
  const median = (program: Program): number => percentile(readings.get(program) ?? [], 0.5);
  return Object.fromEntries(
    programs.map((program) => [program, { 'idle MB': median(program), 'of bare': median(program) / median('bare') }]),
  );
}

async function idleMb(program: Program): Promise<number> {
  const hall = await openHall(1);
  const subject = await launch(program, hall.discord);
  await sleep(REST_MS);
  const { rssMb } = await subject.usage();
  await closeCleanly(hall, subject);
  return rssMb;
}

import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import { setImmediate as breathe } from 'node:timers/promises';

const CHUNK_BYTES = 16 * 1024;
const STEPS_A_SLICE = 4096;

/** Visits each line of a file in an installed package. Other work gets its turn between chunks. */
export async function eachLine(file: string, visit: (line: string) => void): Promise<void> {
  const path = createRequire(import.meta.url).resolve(file);
  let unfinished = '';
  for await (const chunk of createReadStream(path, { encoding: 'utf8', highWaterMark: CHUNK_BYTES })) {
    const text = unfinished + chunk;
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      visit(text.slice(start, end));
      start = end + 1;
    }
    unfinished = text.slice(start);
  }
  if (unfinished !== '') visit(unfinished);
}

/** A long loop that lets other work in as it goes. */
export async function eachStep(count: number, visit: (index: number) => void): Promise<void> {
  for (let start = 0; start < count; start += STEPS_A_SLICE) {
    for (let index = start; index < Math.min(count, start + STEPS_A_SLICE); index++) visit(index);
    await breathe();
  }
}

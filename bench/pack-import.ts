// The longest that reading or writing a pack keeps the event loop from other channels' moves.
// Run: npx tsx bench/pack-import.ts [part of a case's name]
import { cpus } from 'node:os';
import { PACK_LIMITS, readPack, writePack } from '../src/puzzles/pack/index.ts';

const word = (number: number): string => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(+digit));
const largest = (phrase: string) =>
  Array.from({ length: PACK_LIMITS.puzzles }, (_, at) => ({ phrase: `${word(at)} ${phrase}`, category: 'Thing' }));
const table = (phrase: string, quote = ''): Buffer =>
  Buffer.from(
    largest(phrase)
      .map((puzzle) => `${quote}${puzzle.phrase}${quote},${puzzle.category}\r\n`)
      .join(''),
  );
const filled = (unit: string | Buffer, start = '', end = ''): Buffer => {
  const size = Buffer.byteLength(unit);
  const room = PACK_LIMITS.bytes - Buffer.byteLength(start + end);
  return Buffer.concat([Buffer.from(start), Buffer.alloc(room - (room % size), unit), Buffer.from(end)]);
};

const LONG = 'is one of a great many rather long puzzles that fill the largest pack to its very brim';
const FILES: Record<string, () => Buffer> = {
  'largest.csv': () => table(LONG),
  'largest-quoted.csv': () => table(LONG, '"'),
  'largest-accented.csv': () => table('crème brûlée à la façon de grand-mère'),
  'largest.json': () => Buffer.from(JSON.stringify(largest('is a puzzle in a large pack'), null, 2)),
  'one-line.txt': () => filled('word, '),
  'one-line-of-entities.csv': () => filled('é&amp;', 'puzzle,category\n'),
  'one-string.json': () => filled('\\n', '["', '"]'),
  'blank-lines.txt': () => filled('\r'),
  'blank-rows.csv': () => filled(',,\n'),
  'tiny-lines.txt': () => filled('a\n'),
  'long-lines.csv': () => filled(`${'é,;|\t:"'.repeat(1200)}\n`),
  'other-script.txt': () => filled('Съешь ещё этих мягких французских булок\n'),
  'windows-1252.txt': () => filled(Buffer.from([0xe9, 0x80])),
  'unclosed-quote.csv': () => Buffer.concat([Buffer.from('puzzle,category\n"'), table(LONG)]),
  'unclosed-quotes.csv': () => filled(`"${LONG},Thing\n`, 'puzzle,category\n'),
  'tiny-objects.json': () => filled('{},', '[', '{}]'),
  'many-keys.json': () => Buffer.from(`{${'"a":[],'.repeat(99_000)}"b":[]}`),
  'too-many.txt': () => Buffer.concat([table('is here'), Buffer.from('One more,Thing')]),
  'too-big.txt': () => Buffer.alloc(PACK_LIMITS.bytes + 1, 'a'),
};

async function measure(name: string, work: () => Promise<string>): Promise<void> {
  const start = performance.now();
  let last = start;
  let longest = 0;
  const tick = (): void => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  const outcome = await work();
  tick();
  clearInterval(timer);
  const milliseconds = (time: number): string => `${time.toFixed(0)} ms`.padStart(10);
  console.log(`${name.padEnd(26)}${milliseconds(longest)}${milliseconds(last - start)}  ${outcome}`);
}

const wanted = process.argv[2] ?? '';
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
console.log(`${'case'.padEnd(26)}${'stall'.padStart(10)}${'in all'.padStart(10)}  outcome`);
for (const [name, make] of Object.entries(FILES).filter(([name]) => name.includes(wanted))) {
  const bytes = make();
  await measure(name, async () => {
    const pack = await readPack(bytes, name);
    return pack.ok ? `${pack.value.puzzles.length} taken, ${pack.value.skipped.length} skipped` : pack.refusal.code;
  });
}
if ('export'.includes(wanted)) {
  const puzzles = largest(LONG);
  await measure('export', async () => `${(await writePack(puzzles)).length} bytes`);
}

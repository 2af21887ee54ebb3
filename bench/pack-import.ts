// npm run bench:packs: what a deal from a large pack costs, and the real bot's memory while many come and go at once.
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACK_LIMITS } from '../src/puzzles/pack/limits.ts';
import { type Interaction, startStandIn } from '../src/standin/index.ts';
import { LONGEST_QUEUE } from '../src/worker/index.ts';
import { workbook } from '../test/puzzles/workbooks.ts';
import { compareDeals, largePack } from './pack-deals.ts';
import { launch, scratchFolder } from './rig/subject.ts';

const EXPORTS = 20;
const IMPORTS = 8;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
console.table(await compareDeals());

const rows = largePack(PACK_LIMITS.puzzles, 9).map(({ phrase, category }) => [phrase, category]);
const file = { name: 'big.csv', bytes: Buffer.from(`puzzle,category\n${rows.join('\n')}`) };
const sheet = { name: 'big.xlsx', bytes: workbook({ Big: rows }) };
const swollen = { name: 'swollen.xlsx', bytes: workbook({ Big: ' '.repeat(10 * PACK_LIMITS.unpacked) }) };

const discord = await startStandIn({ patienceMs: 120_000 });
const channel = discord.addChannel(discord.addServer());
const bot = await launch('wheelhouse', discord, { DATABASE_URL: join(scratchFolder(), 'bench.sqlite') });
const run = (command: string, options: object): Interaction =>
  discord.as(discord.addUser('Manager', ['ManageGuild']), channel).run(`wheel-admin pack ${command}`, options);

let asking = 0;

/** Asks again when the queue has room, as its refusal tells people to. True if it had to ask again. */
async function insist(command: string, options: object, expected = '50,000'): Promise<boolean> {
  for (let refused = false; ; refused = true) {
    asking++;
    const interaction = run(command, options);
    const answer = (): string | undefined => interaction.replies().at(-1)?.embeds[0]?.description;
    while (!answer()) await sleep(20);
    asking--;
    if (answer()?.includes(expected)) return refused;
    if (!answer()?.includes('shortly')) throw new Error(answer());
    do await sleep(100);
    while (asking >= LONGEST_QUEUE);
  }
}

/** The whole process's memory is read every 20 ms. */
async function watch(name: string, tasks: Promise<boolean>[]): Promise<void> {
  const began = performance.now();
  const all = Promise.all(tasks);
  let peak = 0;
  do peak = Math.max(peak, (await bot.usage()).rssMb);
  while (!(await Promise.race([all, sleep(20)])));
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`${name}: ${peak.toFixed(0)} MB, ${seconds} s, ${(await all).filter(Boolean).length} told to try again`);
}

await watch('Idle', []);
await watch('One import', [insist('import', { name: 'big', file })]);
await watch(`${EXPORTS} exports and ${IMPORTS} imports at once`, [
  ...Array.from({ length: IMPORTS }, (_, number) => insist('import', { name: `big ${number}`, file })),
  ...Array.from({ length: EXPORTS }, () => insist('export', { name: 'big' })),
]);
await watch('The largest pack as a workbook', [insist('import', { name: 'sheet', file: sheet })]);
await watch('A workbook that unpacks to 200 MiB', [insist('import', { name: 'swollen', file: swollen }, 'Unpacked')]);
await bot.stop();
await discord.close();

// npm run bench:packs: the real bot's memory while many of the largest packs come and go at once.
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACK_LIMITS } from '../src/puzzles/pack/limits.ts';
import { type Interaction, startStandIn } from '../src/standin/index.ts';
import { launch, scratchFolder } from './rig/subject.ts';

const EXPORTS = 20;
const IMPORTS = 8;

const rows = Array.from(
  { length: PACK_LIMITS.puzzles },
  (_, number) => `Puzzle ${number} ${'of the very largest pack '.repeat(3)}ever,Category ${number % 9}`,
);
const file = { name: 'big.csv', bytes: Buffer.from(`puzzle,category\n${rows.join('\n')}`) };

const discord = await startStandIn({ patienceMs: 120_000 });
const channel = discord.addChannel(discord.addServer());
const bot = await launch('wheelhouse', discord, { DATABASE_URL: join(scratchFolder(), 'bench.sqlite') });
const run = (command: string, options: object): Interaction =>
  discord.as(discord.addUser('Manager', ['ManageGuild']), channel).run(`wheel-admin pack ${command}`, options);

/** Asks until the queue has room, as its refusal tells people to, and counts the refusals. */
async function insist(command: string, options: object): Promise<number> {
  for (let refusals = 0; ; refusals++) {
    const interaction = run(command, options);
    const answer = (): string | undefined => interaction.replies().at(-1)?.embeds[0]?.description;
    while (!answer()) await sleep(50);
    if (answer()?.includes('50,000')) return refusals;
    if (!answer()?.includes('shortly')) throw new Error(answer());
    await sleep(2000);
  }
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
let peak = (await bot.usage()).rssMb;
console.log(`Idle: ${peak.toFixed(0)} MB`);
await insist('import', { name: 'big', file });
const refusals = Promise.all([
  ...Array.from({ length: IMPORTS }, (_, number) => insist('import', { name: `big ${number}`, file })),
  ...Array.from({ length: EXPORTS }, () => insist('export', { name: 'big' })),
]);
while (!(await Promise.race([refusals, sleep(20)]))) peak = Math.max(peak, (await bot.usage()).rssMb);
const waited = (await refusals).filter(Boolean).length;
console.log(
  `${EXPORTS} exports and ${IMPORTS} imports at once: ${peak.toFixed(0)} MB; ${waited} were told to try again`,
);
await bot.stop();
await discord.close();

// npm run bench:scale [-- --only PART]: what the bot costs at rest, and what grows with its games, players and age.
import { parseArgs } from 'node:util';
import type { Figures } from './scale/run.ts';

const PARTS = ['idle', 'live', 'finished', 'import', 'life'];

const { only } = parseArgs({ options: { only: { type: 'string' } } }).values;
if (only && !PARTS.includes(only)) throw new Error(`--only takes one of ${PARTS.join(', ')}`);
for (const part of only ? [only] : PARTS) {
  const figures: Figures = await (await import(`./scale/${part}.ts`)).measurePart();
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toPrecision(3)) : value;
  console.table(JSON.parse(JSON.stringify(figures, rounded)));
}

import { checkInvariants, checkReload, checkSecrets } from '../test/simulation/invariants.ts';
import { Ledger } from '../test/simulation/ledger.ts';
import { simulate } from '../test/simulation/show.ts';

/** These two checks cost several moves each, so they take every nth step, from a different one in each show. */
const AUDIT_EVERY = 10;

const [shows = 100_000, firstSeed = 1] = process.argv.slice(2).map(Number);
if (![shows, firstSeed].every((number) => Number.isSafeInteger(number) && number > 0)) {
  console.error('Give whole numbers above 0: npm run bench:shows -- [SHOWS] [FIRST_SEED]');
  process.exit(2);
}

const counts = new Map<string, number>();
const count = (what: string): unknown => counts.set(what, (counts.get(what) ?? 0) + 1);
const start = performance.now();

for (let seed = firstSeed; seed < firstSeed + shows; seed++) {
  const ledger = new Ledger();
  let steps = seed;
  try {
    const game = simulate(seed, (step) => {
      checkInvariants(step);
      ledger.check(step);
      count(step.result.ok ? 'actions accepted' : 'actions refused');
      if (step.result.ok) for (const event of step.result.value.events) count(`event: ${event.type}`);
      if (steps++ % AUDIT_EVERY > 0) return;
      checkSecrets(step);
      checkReload(step);
      count('actions replayed after a reload');
    });
    count(`shows ${game.stage.ending}`);
  } catch (error) {
    console.error(String(error));
    count('shows failed');
    process.exitCode = 1;
  }
}

const seconds = (performance.now() - start) / 1000;
console.log(`${shows.toLocaleString('en-US')} shows from seed ${firstSeed}, in ${seconds.toFixed(0)} s`);
for (const what of [...new Set([...counts.keys(), 'shows failed'])].sort()) {
  console.log(`${(counts.get(what) ?? 0).toLocaleString('en-US').padStart(12)}  ${what}`);
}

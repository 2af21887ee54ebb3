// npm run bench:scale: what grows with the number of games, what a long life costs, and what a big import does to others.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { dayOf, periodsOf } from '../src/community/calendar.ts';
import { newGame, play, TURN_MS } from '../src/engine/game.ts';
import { loadBank } from '../src/puzzles/bank.ts';
import { PACK_LIMITS } from '../src/puzzles/pack/index.ts';
import { openDatabase } from '../src/store/database.ts';
import { saveGame } from '../src/store/games.ts';
import type { Db } from '../src/store/schema.ts';
import { addScorecards } from '../src/store/statistics.ts';
import { cycle, type Hall, openHall, percentile } from './rig/hall.ts';
import { AT_ONCE, closeCleanly, measure } from './rig/measure.ts';
import { boardAfter, classicPlayer, type Player } from './rig/players.ts';
import { launch, type Subject, scratchFolder } from './rig/subject.ts';

interface Run {
  hall: Hall;
  subject: Subject;
  players: Player[];
}

const MOVES = 5000;

/** The real bot on a database filled beforehand, with 50 channels of its own to play in. */
async function withBot<Value>(
  spare: number,
  fill: (db: Db, hall: Hall) => Promise<void>,
  task: (run: Run) => Promise<Value>,
): Promise<Value> {
  const hall = await openHall(AT_ONCE + spare);
  const path = join(scratchFolder(), 'wheelhouse.db');
  const database = await openDatabase(path);
  await database.db.transaction().execute((db) => fill(db, hall));
  await database.close();
  const subject = await launch('wheelhouse', hall.discord, { DATABASE_URL: path });
  const value = await task({
    hall,
    subject,
    players: hall.channels.slice(0, AT_ONCE).map((channel) => classicPlayer(hall, channel)),
  });
  await closeCleanly(hall, subject);
  return value;
}

async function warmMoveMs({ hall, subject, players }: Run): Promise<number> {
  await measure(hall, subject, players, MOVES);
  return (await measure(hall, subject, players, MOVES)).cpuMs;
}

/** Classic games that four people have each made a move in. */
async function addLiveGames(db: Db, { channels, someone }: Hall): Promise<void> {
  const rules = { mode: 'classic', rounds: 1, turnMs: TURN_MS, solo: false, pack: null, category: null } as const;
  for (const [number, channel] of channels.slice(AT_ONCE).entries()) {
    const at = Date.now();
    const person = () => ({ ...someone(channel).user, moderator: false });
    let game = newGame({
      id: channel.id,
      at,
      seed: [number],
      starter: person(),
      rules,
      puzzle: cycle(loadBank(), number),
    });
    for (const letter of 'ETAO') {
      const played = play(game, { type: 'move', at, by: person(), move: { type: 'call', letter } });
      if (played.ok) game = played.value.game;
    }
    const place = { channelId: channel.id, serverId: channel.serverId ?? '', canAttach: true, canPost: true };
    await saveGame(db, { place, game, handled: Array(5).fill(channel.id), revision: 5, messageId: null }, null);
  }
}

function liveGames(count: number): Promise<Record<string, number>> {
  return withBot(count, addLiveGames, async (run) => {
    const restoredMb = (await run.subject.usage()).rssMb;
    const moveMs = await warmMoveMs(run);
    return {
      'start s': run.subject.startMs / 1000,
      'MB restored': restoredMb,
      'MB under load': (await run.subject.usage()).rssMb,
      'CPU ms a move': moveMs,
    };
  });
}

/** All in one server, three players a game, and a new member for every five games. */
function finishedGames(count: number): Promise<Record<string, number>> {
  const periods = Object.values(periodsOf(dayOf(Date.now(), 'UTC')));
  const fill = async (db: Db, { channels }: Hall): Promise<void> => {
    for (let game = 0; game < count; game++) {
      const results = [0, 1, 2].map((seat) => {
        const id = String((game * 3 + seat) % (count / 5));
        return {
          id,
          name: `Member ${id}`,
          won: seat === 0,
          solves: 1,
          winnings: 1000 + ((game * 50) % 9000),
          ranked: true,
        };
      });
      await addScorecards(db, cycle(channels, 0).serverId ?? '', results, periods);
    }
  };
  async function* reader(hall: Hall): Player {
    for (;;)
      yield await boardAfter(hall, hall.someone(cycle(hall.channels, 0)).run('wheel leaderboard', { period: 'all' }));
  }
  return withBot(0, fill, async (run) => {
    const readers = Array.from({ length: AT_ONCE }, () => reader(run.hall));
    return {
      'CPU ms a move': await warmMoveMs(run),
      'CPU ms a leaderboard': await warmMoveMs({ ...run, players: readers }),
    };
  });
}

function longLife(): Promise<Record<string, Record<string, number>>> {
  const LOT = 25_000;
  return withBot(
    0,
    async () => {},
    async ({ hall, subject, players }) => {
      const readings: Record<string, Record<string, number>> = {};
      for (let moves = LOT; moves <= 200_000; moves += LOT) {
        await measure(hall, subject, players, LOT);
        const { rssMb, heapMb } = await subject.usage({ collect: true });
        readings[`${moves} moves`] = { MB: rssMb, 'heap MB': heapMb };
      }
      return readings;
    },
  );
}

/** The slowest of other channels' moves, at 200 a second, while the largest pack is imported, replaced and drawn from. */
function bigImport(): Promise<Record<string, Record<string, number>>> {
  const lines = Array.from(
    { length: PACK_LIMITS.puzzles },
    (_, number) => `Puzzle ${number} ${'of the very largest pack '.repeat(3)}ever,Category ${number % 9}`,
  );
  const file = { name: 'big.csv', bytes: `puzzle,category\n${lines.join('\n')}` };
  return withBot(
    1,
    async () => {},
    async ({ hall, subject, players }) => {
      const { discord } = hall;
      const manager = discord.as(discord.addUser('Manager', ['ManageGuild']), cycle(hall.channels, AT_ONCE));
      const answered = (text: string) =>
        discord.until(
          () => manager.messages().find((message) => message.embeds[0]?.description?.includes(text)),
          120_000,
        );
      const slowestDuring = async (task: Promise<unknown>): Promise<Record<string, number>> => {
        const slowest: number[] = [];
        let done = false;
        const finished = task.finally(() => (done = true));
        do slowest.push((await measure(hall, subject, players, 100, 200)).p99Ms);
        while (!done);
        await finished;
        return { 'slowest move ms': percentile(slowest, 1) };
      };
      const importing = async (question: string) => {
        manager.run('wheel-admin pack import', { name: 'big', file });
        return answered(question);
      };
      await measure(hall, subject, players, MOVES);
      return {
        'no import': await slowestDuring(new Promise((resolve) => setTimeout(resolve, 3000))),
        [`import of ${(file.bytes.length / 2 ** 20).toFixed(1)} MiB`]: await slowestDuring(importing('50,000 puzzles')),
        replacement: await slowestDuring(
          importing('Replace it').then((question) => {
            manager.click(question, 'Replace');
            return discord.until(() => discord.latest(question)?.components.length === 0, 60_000);
          }),
        ),
        'a game from it': await slowestDuring(
          boardAfter(hall, manager.run('wheel start', { mode: 'classic', pack: 'big' })),
        ),
      };
    },
  );
}

const PARTS: Record<string, () => Promise<Record<string, Record<string, number>>>> = {
  live: async () => ({ '1,000 live games': await liveGames(1000), '10,000 live games': await liveGames(10_000) }),
  finished: async () => ({
    '10,000 finished games': await finishedGames(10_000),
    '100,000 finished games': await finishedGames(100_000),
  }),
  import: bigImport,
  life: longLife,
};

const { only } = parseArgs({ options: { only: { type: 'string' } } }).values;
for (const [name, part] of Object.entries(PARTS)) {
  if (only && only !== name) continue;
  const table = await part();
  console.table(
    JSON.parse(JSON.stringify(table, (_, value) => (typeof value === 'number' ? Number(value.toPrecision(3)) : value))),
  );
}

import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newGame, play } from '../../src/engine/game.ts';
import { rulesOf, WHOLE_BANK } from '../../src/engine/rules.ts';
import { scorekeeper } from '../../src/features/records/scorekeeper.ts';
import { periodsOf } from '../../src/features/servers/calendar.ts';
import { Dealer } from '../../src/puzzles/dealer.ts';
import { openDatabase } from '../../src/store/database.ts';
import { loadGame, loadGames, saveGame } from '../../src/store/games/games.ts';
import { loadPages, savePack } from '../../src/store/packs/packs.ts';
import { fromPages, toPages } from '../../src/store/packs/pages.ts';
import { standings } from '../../src/store/records/standings.ts';
import { addScorecards, memberStats } from '../../src/store/records/statistics.ts';
import { bookLogin } from '../../src/store/shards.ts';
import { contents, emptyDatabase, opened, sqlitePath } from '../support/databases.ts';

const ANN = { id: '7', name: 'Ann', moderator: false };
const RULES = rulesOf('classic');
const servers = { today: () => '2026-01-14' };
const onShard = (shard) => String(BigInt(2 ** 38 * 3 + shard) << 22n);

function saved(channelId = '1', serverId = onShard(0)) {
  const game = newGame({
    id: '9',
    at: 0,
    seed: [1],
    starter: ANN,
    rules: RULES,
    puzzle: { phrase: 'Café 🎡', category: '' },
  });
  return {
    owner: null,
    place: { kind: 'server', channelId, serverId, canAttach: true, canPost: true },
    game,
    handled: [],
    revision: 1,
    messageId: null,
  };
}

function after(before, move) {
  return {
    ...before,
    game: play(before.game, { type: 'move', at: 1, by: ANN, move }).value.game,
    revision: before.revision + 1,
  };
}

async function keepingScore(url) {
  const database = await openDatabase(url ?? (await emptyDatabase()));
  onTestFinished(() => database.close());
  return { ...database, save: scorekeeper(database, servers) };
}

describe('saves that come together', () => {
  const firsts = ['1', '2', '3'].map((channel) => saved(channel));
  const seconds = firsts.map((first) => after(first, { type: 'call', letter: 'C' }));
  const stored = async (db) =>
    (await Promise.all(['1', '2', '3'].map((slot) => loadGame(db, slot, 0)))).flatMap(({ games }) => games);

  test('each get their own outcome, and are committed by the time that they hear it', async () => {
    const url = await emptyDatabase();
    const [{ save }, elsewhere] = [await keepingScore(url), await opened(url)];
    await Promise.all(firsts.map((first) => save(first, null)));
    const theirs = after(firsts[1], { type: 'call', letter: 'F' });
    await saveGame(elsewhere, theirs, firsts[1]);
    expect(await Promise.all(seconds.map((second, at) => save(second, firsts[at])))).toEqual([true, false, true]);
    expect(await stored(elsewhere)).toEqual([seconds[0], theirs, seconds[2]]);
  });

  test('on SQLite, wait for no turn of the event loop, which a crowd makes long', async () => {
    const { save } = await keepingScore(sqlitePath());
    const turn = new Promise((resolve) => setImmediate(resolve, 'the loop turned first'));
    expect(await Promise.race([Promise.all(firsts.map((first) => save(first, null))), turn])).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('on SQLite, all fail if one does, leave nothing behind, and can be made again', async () => {
    const { db, save, commit } = await keepingScore(sqlitePath());
    const outcomes = await Promise.allSettled([
      save(firsts[0], null),
      commit(() => Promise.reject(new Error('database or disk is full'))),
      save(firsts[2], null),
    ]);
    expect(outcomes.map(({ reason }) => reason?.message)).toEqual(Array(3).fill('database or disk is full'));
    expect(await stored(db)).toEqual([]);
    expect(await Promise.all(firsts.map((first) => save(first, null)))).toEqual([true, true, true]);
  });
});

test('on SQLite, a transaction that fills the disk fails with that cause', async () => {
  const { db, save } = await keepingScore(sqlitePath());
  await sql`pragma max_page_count = 1`.execute(db);
  const large = { ...saved(), handled: ['9'.repeat(100_000)] };
  const full = { code: 'SQLITE_FULL' };
  await expect(save(large, null)).rejects.toMatchObject(full);
  await expect(db.transaction().execute((writer) => saveGame(writer, large, null))).rejects.toMatchObject(full);
  expect(await save(saved(), null)).toBe(true);
});

describe('a saved game', () => {
  test('loses to a write that got there first', async () => {
    const db = await opened();
    const first = saved();
    const [mine, theirs] = ['C', 'F'].map((letter) => after(first, { type: 'call', letter }));
    const outcomes = [
      await saveGame(db, first, null),
      await saveGame(db, first, null),
      await saveGame(db, theirs, first),
      await saveGame(db, mine, first),
    ];
    expect(outcomes).toEqual([true, false, true, false]);
    expect((await loadGame(db, '1', 0)).games).toEqual([theirs]);
  });

  test('adds its statistics once, with its ending', async () => {
    const { db, save } = await keepingScore();
    const first = saved();
    const won = after(first, { type: 'solve', answer: 'cafe' });
    await saveGame(db, first, null);
    expect([await save(won, first), await save(won, first)]).toEqual([true, false]);
    expect(await memberStats(db, onShard(0), '7')).toMatchObject({ games: 1, wins: 1, solves: 1 });
  });

  test('does not end if its statistics cannot be saved', async () => {
    const { db, save } = await keepingScore();
    const first = saved();
    await saveGame(db, first, null);
    await db.schema.dropTable('members').execute();
    await expect(save(after(first, { type: 'solve', answer: 'cafe' }), first)).rejects.toThrow('members');
    expect((await loadGame(db, '1', 0)).games).toEqual([first]);
  });

  test('is restored only by its own shard, and a direct message by shard 0', async () => {
    const db = await opened();
    for (const [channel, server] of [onShard(0), onShard(1), onShard(2), 'dm:7'].entries())
      await saveGame(db, saved(String(channel), server), null);
    const channels = async (ids) =>
      (await loadGames(db, { ids, count: 3 }, 0)).games.map(({ place }) => place.channelId).sort();
    expect([await channels([0]), await channels([1, 2])]).toEqual([
      ['0', '3'],
      ['1', '2'],
    ]);
  });
});

test('winnings pass what 32 bits hold, and are ranked', async () => {
  const db = await opened();
  const periods = periodsOf('2026-01-14');
  const result = (id, winnings) => ({ id, name: `O'${id}`, won: true, solves: 1, winnings, ranked: true });
  for (const _ of [1, 2]) await addScorecards(db, '1', [result('a', 5), result('b', 2e9)], Object.values(periods));
  expect(await standings(db, '1', { contest: 'winnings', period: periods.week, skip: 0, take: 10 })).toMatchObject([
    { name: "O'b", score: 4e9 },
    { name: "O'a", score: 10 },
  ]);
});

test('a replacement that fails leaves the old pack whole', async () => {
  const db = await opened();
  const old = [{ phrase: 'Barn owl', category: 'Bird' }];
  const save = (db, stamp, puzzles) =>
    savePack(
      db,
      '1',
      { name: 'zoo', size: 1, language: 'en', stamp, pages: toPages(puzzles) },
      { replaces: 'old', mostPacks: 1 },
    );
  await save(db, 'old', old);
  const failing = db.withPlugin({
    transformQuery({ node }) {
      if (node.kind === 'InsertQueryNode') throw new Error('The disk is full');
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  await expect(save(failing, 'new', [{ phrase: 'Red panda', category: '' }])).rejects.toThrow('full');
  expect(fromPages(await loadPages(db, '1', 'zoo'))).toEqual(old);
});

describe('the dealer', () => {
  const bank = ['OWL', 'FOX', 'A RATHER LONG PUZZLE', 'ANOTHER LONG PUZZLE'].map((phrase, index) => ({
    phrase,
    category: index % 2 ? 'Odd' : 'Even',
  }));
  const deal = (dealer, acts, source = WHOLE_BANK, server = '1') =>
    Promise.all(acts.map(async (act) => (await dealer.deal(server, source, act)).phrase));

  test('deals short puzzles to bonus rounds and long ones to the wheel, but never a repeat to do so', async () => {
    const dealer = new Dealer(await opened(), bank);
    expect((await deal(dealer, ['wheel', 'wheel'], WHOLE_BANK, '2')).sort()).toEqual([
      'A RATHER LONG PUZZLE',
      'ANOTHER LONG PUZZLE',
    ]);
    const dealt = await deal(dealer, Array(4).fill('bonus'));
    expect(dealt.slice(0, 2).sort()).toEqual(['FOX', 'OWL']);
    expect(new Set(dealt).size).toBe(4);
  });

  test('never deals one puzzle twice running, even as it starts again', async () => {
    const dealt = await deal(new Dealer(await opened(), bank), Array(60).fill('classic'));
    expect(dealt.filter((phrase, index) => phrase === dealt[index - 1])).toEqual([]);
  });

  test('starts a used-up category again without forgetting the others', async () => {
    const db = await opened();
    const dealer = new Dealer(db, bank);
    await deal(dealer, ['classic'], { pack: null, category: 'Even' });
    await deal(dealer, Array(3).fill('classic'), { pack: null, category: 'Odd' });
    expect((await contents(db)).seen_puzzles.map((row) => row.category).sort()).toEqual(['Even', 'Odd']);
  });
});

test('logins are booked a gap apart in each bucket', async () => {
  const db = await opened();
  const together = await Promise.all([0, 0, 0].map((bucket) => bookLogin(db, bucket, 1e12, 5000)));
  expect(together.sort()).toEqual([1e12, 1e12 + 5000, 1e12 + 10_000]);
  expect([await bookLogin(db, 1, 1e12, 5000), await bookLogin(db, 0, 2e12, 5000)]).toEqual([1e12, 2e12]);
});

test('a database from a newer release is refused', async () => {
  const url = await emptyDatabase();
  await (await opened(url)).insertInto('schema_version').values({ version: 99 }).execute();
  await expect(openDatabase(url)).rejects.toThrow('a newer release wrote it (format 99');
});

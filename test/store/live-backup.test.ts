import { statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { backUpLive } from '../../src/store/copy.ts';
import { scratchFolder } from '../support/folders.ts';

function opened(path) {
  const file = new Sqlite(path);
  onTestFinished(() => void file.close());
  return file;
}

function withMovesInItsLog() {
  const path = join(scratchFolder(), 'wheelhouse.db');
  const bot = opened(path);
  bot.pragma('journal_mode = wal');
  bot.exec('create table moves as select zeroblob(100000) as state');
  return { bot, path, copy: `${path}.copy` };
}

const movesIn = (path) => opened(path).prepare('select count(*) from moves').pluck().get();

test('a backup makes the checkpoint itself, so that the bot has none to wait for', async () => {
  const { path, copy } = withMovesInItsLog();
  expect(statSync(path).size).toBeLessThan(100_000);
  await backUpLive(path, copy);
  expect(statSync(path).size).toBeGreaterThan(100_000);
  expect(movesIn(copy)).toBe(1);
});

test('a backup neither waits for a move that is being saved, nor spoils it', async () => {
  const { bot, path, copy } = withMovesInItsLog();
  bot.exec("begin immediate; insert into moves values ('spin')");
  await backUpLive(path, copy);
  bot.exec('commit');
  expect([movesIn(path), movesIn(copy)]).toEqual([2, 1]);
});

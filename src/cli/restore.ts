import { chmodSync, chownSync, copyFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { backUp, isDamage, mergeLog } from '../store/copy.ts';
import { isSqliteFile } from '../store/database.ts';
import { formatOf } from '../store/drivers/sqlite.ts';
import { realPath } from '../store/drivers/sqlite-lock.ts';
import { NewerFormatError } from '../store/migrations/index.ts';
import { backupFolder, dateOf } from './backups.ts';
import { readEnvironment } from './environment.ts';
import { lockOrExplain } from './open-database.ts';
import { parseSettings } from './settings.ts';
import { commandFor, messageOf, StartError } from './start-error.ts';
import { writeWhole } from './write-whole.ts';

/** `wheelhouse restore FILE`. At every moment the database is whole: the old one, and after one rename the copy. */
export async function restoreFrom(file: string): Promise<number> {
  const { databaseUrl } = parseSettings(readEnvironment());
  if (!isSqliteFile(databaseUrl)) {
    const remedy = `set DATABASE_URL to the backup, and copy it into an empty database with: ${commandFor('copy-to URL')}`;
    throw new StartError(`restore replaces a SQLite file. For PostgreSQL, ${remedy}`, 1);
  }
  const path = resolve(realPath(databaseUrl));
  const release = lockOrExplain(databaseUrl, null);
  try {
    await check(file);
    const kept = await replace(path, file).catch((error) => {
      const remedy = /locked/.test(messageOf(error)) ? 'Stop the program that has it open.' : 'Check the free space.';
      throw new StartError(`Cannot restore ${path} (${messageOf(error)}), so it was not replaced. ${remedy}`, 1);
    });
    console.log(`Restored ${path} from ${file}${kept ? `\nThe database that was there is kept as ${kept}` : ''}`);
    console.log('Tell your members: anyone who used /wheel forget since that backup must use it again.');
    return 0;
  } finally {
    release();
  }
}

async function check(file: string): Promise<void> {
  const problem = await formatOf(file, 'integrity_check').then(
    (format) => (format === 0 ? 'it is empty, or not a Wheelhouse database. Choose another backup' : null),
    (error) => {
      if (!existsSync(file)) return 'there is no such file';
      if (statSync(file).isDirectory()) return 'it is a folder. Name one of the files in it';
      if (error instanceof NewerFormatError) return `${error.message}. Upgrade Wheelhouse, or choose an older backup`;
      return isDamage(error) ? `it is damaged (${messageOf(error)}). Choose another backup` : messageOf(error);
    },
  );
  if (problem) throw new StartError(`Cannot restore from ${file}: ${problem}. Nothing was changed.`, 1);
}

/** Gives the path at which the old database is kept, if there was one. */
async function replace(path: string, file: string): Promise<string | null> {
  const existed = existsSync(path);
  const { uid, gid, mode } = statSync(existed ? path : dirname(path));
  const folder = backupFolder(path);
  const kept = join(folder, `${dateOf(Date.now())}-before-restore-${Date.now()}.db`);
  await writeWhole(path, async (partial) => {
    await backUp(file, partial);
    if (existed) await mergeLog(path);
    // The bytes are kept as they are, since SQLite cannot copy a damaged database. Only such a one still has a log.
    const suffixes = ['', '-wal', '-journal'].filter((suffix) => existsSync(path + suffix));
    for (const suffix of suffixes) await writeWhole(kept + suffix, (to) => copyFileSync(path + suffix, to));
    for (const suffix of ['-wal', '-shm', '-journal']) rmSync(path + suffix, { force: true });
    chmodSync(partial, existed ? mode | 0o600 : 0o600);
    // After a restore with sudo, the files must still belong to the bot's user.
    if (process.getuid?.() === 0) for (const made of [partial, folder, `${path}-lock`]) chownSync(made, uid, gid);
  });
  return existed ? kept : null;
}

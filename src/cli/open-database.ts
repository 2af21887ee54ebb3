import { type Database, isPostgres, openDatabase } from '../store/database.ts';
import { NewerFormatError } from '../store/migrations/index.ts';
import { messageOf, StartError } from './start-error.ts';

/** Opens a database, or says in one line why not. A PostgreSQL address is never repeated, since it holds a password. */
export async function openOrExplain(url: string): Promise<Database> {
  try {
    return await openDatabase(url);
  } catch (error) {
    const problem = `Cannot use ${isPostgres(url) ? 'the PostgreSQL database' : `the database ${url}`}: ${messageOf(error)}.`;
    if (error instanceof NewerFormatError)
      throw new StartError(`${problem} Upgrade Wheelhouse, or restore an older backup.`);
    if (isPostgres(url)) throw new StartError(`${problem} Check that it is running, and its address and password.`, 1);
    if (/locked/.test(problem)) throw new StartError(`${problem} Stop the other program that is writing to it.`, 1);
    throw new StartError(`${problem} Set DATABASE_URL to a file that this user may write, in a folder that exists.`);
  }
}

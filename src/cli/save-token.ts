import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { EOL } from 'node:os';
import { readText } from './environment.ts';
import { messageOf, StartError } from './start-error.ts';

const TOKEN_LINE = /^\s*(export\s+)?DISCORD_TOKEN\s*[=:]/i;

/** Puts the token in `.env` and keeps the other lines. The file is replaced whole, and only its owner can read it. */
export function saveToken(token: string, path = '.env'): void {
  const exists = existsSync(path);
  const text = exists ? readText(path) : '';
  const lines = text.split(/\r\n?|\n/);
  if (lines.at(-1) === '') lines.pop();
  const place = lines.findIndex((line) => TOKEN_LINE.test(line));
  const others = lines.filter((line) => !TOKEN_LINE.test(line));
  const saved = others.toSpliced(place < 0 ? others.length : place, 0, `DISCORD_TOKEN=${token}`);

  const target = exists ? realpathSync(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  try {
    writeFileSync(partial, [...saved, ''].join(/\r?\n/.exec(text)?.[0] ?? EOL), { mode: 0o600, flag: 'wx' });
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new StartError(
      `Cannot write ${path} (${messageOf(error)}): run this in a folder that this user may write.`,
      1,
    );
  }
}

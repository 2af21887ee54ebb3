import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { botInChild } from './bots.ts';
import { scratchFolder } from './folders.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PACKAGES = dirname(dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json')));

/** A copy of the project, for a test to change as a contributor would. */
export function copyOfProject() {
  const root = scratchFolder();
  for (const name of ['bin', 'commands', 'data', 'src', 'test/support', 'package.json']) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  symlinkSync(PACKAGES, join(root, 'node_modules'));
  return {
    root,
    edit: (file, change) => writeFileSync(join(root, file), change(readFileSync(join(root, file), 'utf8'))),
    /** For `openScene`'s `startWith`. */
    bot: (setup) => botInChild(setup, join(root, 'test/support/bot-process.ts')),
  };
}

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { vi } from 'vitest';

const KEEP_MS = 24 * 3600_000;
const SOURCES = /^(src.languages.(vocabulary.|word-sources)|src.engine.letters|data.[\w-]+.(words|language)\.)/;

/** Changes whenever anything that a vocabulary is made from does. */
function fingerprint(rules) {
  const files = ['src', 'data'].flatMap((top) => readdirSync(top, { recursive: true }).map((name) => join(top, name)));
  const hash = createHash('sha256').update(JSON.stringify(rules));
  for (const file of ['package-lock.json', ...files.filter((name) => SOURCES.test(name))])
    hash.update(readFileSync(file));
  return hash.digest('hex');
}

// A vocabulary takes seconds to build, so the first test file that needs one saves it for the others.
vi.mock('../../src/languages/vocabulary/load.ts', async (original) => {
  const real = await original();
  const loaded = new Map();
  const folder = join(tmpdir(), 'wheelhouse-vocabularies');

  async function read(rules) {
    const file = join(folder, fingerprint(rules));
    if (existsSync(file)) return deserialize(readFileSync(file));
    const vocabulary = await real.loadVocabulary(rules);
    mkdirSync(folder, { recursive: true });
    for (const old of readdirSync(folder).map((name) => join(folder, name))) {
      if (statSync(old, { throwIfNoEntry: false })?.mtimeMs < Date.now() - KEEP_MS) rmSync(old, { force: true });
    }
    writeFileSync(`${file}.${process.pid}`, serialize(vocabulary));
    renameSync(`${file}.${process.pid}`, file);
    return vocabulary;
  }

  function loadVocabulary({ language, alphabet }) {
    const key = language + alphabet.consonants;
    if (!loaded.has(key)) loaded.set(key, read({ language, alphabet }));
    return loaded.get(key);
  }
  return { ...real, loadVocabulary };
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogueFiles, outlineOf, typesOf } from '../../scripts/catalogue.ts';
import { LANGUAGES } from '../../src/languages/folders.ts';
import { english } from '../../src/languages/language.ts';

const TYPES = new URL('../../types/', import.meta.url);
const entriesOf = (code) => catalogueFiles(code).flatMap((file) => [...outlineOf(code, file)]);

test('the type checker knows the English catalogue as it stands (if not: npm run format)', () => {
  const written = readdirSync(TYPES).map((name) => readFileSync(new URL(name, TYPES), 'utf8'));
  expect(written.sort()).toEqual(catalogueFiles('en').map(typesOf).sort());
});

test.each(LANGUAGES.map(({ code }) => code))('%s has every message once, with the same placeholders', (code) => {
  const entries = entriesOf(code);
  expect(entries).toHaveLength(new Map(entries).size);
  expect(Object.fromEntries(entries)).toEqual(Object.fromEntries(entriesOf('en')));
});

test('a wrong id or a missing placeholder is an error, not a blank', () => {
  expect(() => english().lookUp('no-such-message')).toThrow('no-such-message');
  expect(() => english().lookUp('news-left', { name: 'Ann' })).toThrow('$who');
});

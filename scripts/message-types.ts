// Writes types/ from the English catalogue, so that the type checker knows every message and its placeholders.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { catalogueFiles, typesOf } from './catalogue.ts';

const files = catalogueFiles('en').map((file) => [file.replace(/ftl$/, 'd.ts'), typesOf(file)] as const);
const folder = new URL('../types/', import.meta.url);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, types] of files) writeFileSync(new URL(name, folder), types);

import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export interface Asset {
  type: string;
  body: Uint8Array | string;
}

const PAGE = new URL('page/', import.meta.url);

/** The page's files by address. They are bundled in memory, so that there is no build step and nothing is written. */
export async function loadAssets(): Promise<Map<string, Asset>> {
  const [html, icon, script, styles] = await Promise.all([
    readFile(new URL('index.html', PAGE)),
    readFile(new URL('icon.svg', PAGE)),
    bundle('main.ts'),
    bundle('styles/index.css'),
  ]);
  return new Map([
    ['/', { type: 'text/html; charset=utf-8', body: html }],
    ['/icon.svg', { type: 'image/svg+xml', body: icon }],
    ['/page.js', { type: 'text/javascript; charset=utf-8', body: script }],
    ['/page.css', { type: 'text/css; charset=utf-8', body: styles }],
  ]);
}

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(PAGE),
    entryPoints: [`./${entry}`],
    bundle: true,
    write: false,
    format: 'esm',
    target: ['chrome111', 'firefox115', 'safari16'],
    // Not the tsconfig of whichever project this is installed in.
    tsconfigRaw: {},
  });
  return outputFiles.map((file) => file.text).join('');
}

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import { GlobalFonts } from '@napi-rs/canvas';

const { resolve } = createRequire(import.meta.url);

const SUBSETS = ['latin', 'latin-ext', 'vietnamese'].map((subset) => {
  const file = readFileSync(resolve(`@fontsource/montserrat/files/montserrat-${subset}-800-normal.woff`));
  const family = `wheelhouse-${subset}`;
  if (!GlobalFonts.register(file, family)) throw new Error(`The bundled font's ${subset} file could not be loaded`);
  return { family, glyphs: glyphsIn(tableOf(file, 'cmap')) };
});

const FAMILIES = SUBSETS.map(({ family }) => `"${family}"`).join(', ');

export function font(size: number): string {
  return `${size}px ${FAMILIES}`;
}

/** Whether one file has all of a character, accents included. If not, the canvas would borrow a system font. */
export function inFont(character: string): boolean {
  return SUBSETS.some(({ glyphs }) => [...character].every((part) => glyphs.has(part)));
}

function tableOf(woff: Buffer, tag: string): Buffer {
  const entry = woff.indexOf(tag);
  const start = woff.readUInt32BE(entry + 4);
  const table = woff.subarray(start, start + woff.readUInt32BE(entry + 8));
  return table.length < woff.readUInt32BE(entry + 12) ? inflateSync(table) : table;
}

/** Reads a format 4 character map, as the ranges that the package lists claim many glyphs that its files lack. */
function glyphsIn(cmap: Buffer): Set<string> {
  const map = cmap.subarray(cmap.readUInt32BE(8));
  if (map.readUInt16BE(0) !== 4) throw new Error("The bundled font's character map is in an unknown format");
  const listBytes = map.readUInt16BE(6);
  const glyphs = new Set<string>();
  // The last range only marks the end of the list.
  for (let range = 0; range < listBytes - 2; range += 2) {
    const first = map.readUInt16BE(16 + listBytes + range);
    const last = map.readUInt16BE(14 + range);
    for (let code = Math.max(first, 0x20); code <= last; code++) glyphs.add(String.fromCharCode(code));
  }
  return glyphs;
}

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathOf } from '../word-sources.ts';
import type { Counts } from './counts.ts';

/** A way to inflect a word, with how often it applied to a listed word, and how often it gave a listed form. */
interface Suffix {
  cut: number;
  ending: string;
  follows: RegExp;
  applied: number;
  listed: number;
}

interface Entry {
  stem: string;
  suffixes: Suffix[];
  /** How often its listed forms come up. */
  use: number;
}

/** How much of a listed word's use is spread over all of its forms. */
const FORMS_SHARE = 0.3;
const MOST_USE = 1e-4;
/** For a word of six letters with no kin. Longer ones are rarer, and those with many kin are commoner. */
const UNLISTED_CHANCE = 3e-7;
const EACH_LETTER = 0.7;
const KIN_LETTERS = 5;
const KIN_PULL = 0.7;
const MOST_KIN = 30;
/** All forms would be millions. */
const LEAST_CHANCE = 1e-7;

/** Adds a dictionary's words and their forms. It has no counts, so they are estimated from the words already listed. */
export function addForms(counts: Counts, dictionary: string): void {
  const entries = readEntries(dictionary);
  const kin = new Map<string, number>();
  const rootOf = (stem: string): string => stem.slice(0, Math.min(KIN_LETTERS, stem.length - 1)).toLowerCase();
  for (const entry of entries) {
    const useOf = (form: string): number => counts.chances.get(counts.spell(form) ?? '') ?? 0;
    const uses = entry.suffixes.map((suffix) => useOf(inflect(entry.stem, suffix)));
    entry.use = uses.reduce((sum, use) => sum + use, useOf(entry.stem));
    kin.set(rootOf(entry.stem), (kin.get(rootOf(entry.stem)) ?? 0) + 1);
    if (entry.use === 0) continue;
    for (const [place, suffix] of entry.suffixes.entries()) {
      suffix.applied++;
      if (uses[place]) suffix.listed++;
    }
  }

  for (const { stem, suffixes, use } of entries) {
    const unlisted =
      UNLISTED_CHANCE * EACH_LETTER ** (stem.length - 6) * Math.min(MOST_KIN, kin.get(rootOf(stem)) ?? 1) ** KIN_PULL;
    const chance = unlisted + FORMS_SHARE * Math.min(use, MOST_USE);
    counts.add(stem, chance);
    for (const suffix of suffixes) {
      const formChance = chance * ((suffix.listed + 0.5) / (suffix.applied + 5));
      if (formChance >= LEAST_CHANCE) counts.add(inflect(stem, suffix), formChance);
    }
  }
}

function inflect(stem: string, { cut, ending }: Suffix): string {
  return stem.slice(0, stem.length - cut) + ending;
}

/** Prefixes, and flags of more than one character, are not read. */
function readEntries(dictionary: string): Entry[] {
  const read = (name: string): string => readFileSync(join(dirname(pathOf(dictionary)), name), 'utf8');
  const byFlag = new Map<string, Suffix[]>();
  for (const [, flag = '', cut = '', ending = '', follows] of read('index.aff').matchAll(
    /^SFX +(\S) +(\S+) +(\S+) +(\D\S*)/gm,
  )) {
    const suffix = {
      cut: cut.replace('0', '').length,
      ending: ending.replace('0', ''),
      follows: new RegExp(`${follows}$`),
    };
    byFlag.set(flag, [...(byFlag.get(flag) ?? []), { ...suffix, applied: 0, listed: 0 }]);
  }
  return Array.from(read('index.dic').matchAll(/^([^/\s]+)\/?(\S*)/gm), ([, stem = '', flags = '']) => {
    const suffixes = [...flags].flatMap((flag) => byFlag.get(flag)?.filter(({ follows }) => follows.test(stem)) ?? []);
    return { stem, suffixes, use: 0 };
  });
}

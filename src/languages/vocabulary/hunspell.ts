import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathOf } from '../word-sources.ts';
import type { Counts } from './counts.ts';

/** A way to inflect a word, with how often it applied to a listed word, and how often it then gave a listed form. */
interface Suffix {
  cut: string;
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

/** What a listed word's use counts for in its other forms. */
const FORMS_PULL = 1.5;
const MOST_USE = 1e-4;
/** For a word of six letters with no kin. Longer ones are rarer, and those whose root makes many words are commoner. */
const UNLISTED_CHANCE = 3e-7;
const EACH_LETTER = 0.7;
const ROOT_LETTERS = 5;
const KIN_PULL = 0.7;
const MOST_KIN = 30;
/** All forms would be over a million. */
const LEAST_CHANCE = 2e-7;

/** Adds a dictionary's words and their forms. It has no counts, so they are estimated from the words already listed. */
export function addForms(counts: Counts, dictionary: string): void {
  const entries = readEntries(counts, dictionary);
  const kin = new Map<string, number>();
  for (const entry of entries) {
    kin.set(rootOf(entry.stem), (kin.get(rootOf(entry.stem)) ?? 0) + 1);
    learnUse(counts, entry);
  }
  for (const { stem, suffixes, use } of entries) {
    const family = Math.min(MOST_KIN, kin.get(rootOf(stem)) ?? 1);
    const chance =
      UNLISTED_CHANCE * EACH_LETTER ** (stem.length - 6) * family ** KIN_PULL + FORMS_PULL * Math.min(use, MOST_USE);
    counts.add(stem, chance);
    for (const suffix of suffixes) {
      const formChance = (chance * (suffix.listed + 0.5)) / (suffix.applied + 5);
      if (formChance >= LEAST_CHANCE) counts.add(inflect(stem, suffix), formChance, counts.subjects.get(stem));
    }
  }
}

function learnUse({ chances }: Counts, entry: Entry): void {
  const uses = entry.suffixes.map((suffix) => chances.get(inflect(entry.stem, suffix)) ?? 0);
  entry.use = uses.reduce((sum, use) => sum + use, chances.get(entry.stem) ?? 0);
  if (entry.use === 0) return;
  for (const [place, suffix] of entry.suffixes.entries()) {
    suffix.applied++;
    if (uses[place]) suffix.listed++;
  }
}

function rootOf(stem: string): string {
  return stem.slice(0, Math.min(ROOT_LETTERS, stem.length - 1));
}

function inflect(stem: string, { cut, ending }: Suffix): string {
  return stem.slice(0, stem.length - cut.length) + ending;
}

/** Prefixes, and flags of more than one character, are not read. In a rule, `0` stands for nothing. */
function readEntries(counts: Counts, dictionary: string): Entry[] {
  const read = (name: string): string => readFileSync(join(dirname(pathOf(dictionary)), name), 'utf8');
  const byFlag = new Map<string, Suffix[]>();
  for (const [, flag = '', cut = '', ending = '', follows] of read('index.aff').matchAll(
    /^SFX +(\S) +(\S+) +(\S+) +([^\d\s]\S*)/gm,
  )) {
    const suffix = {
      cut: cut.replace('0', ''),
      ending: counts.spell(ending) ?? '',
      follows: new RegExp(`${follows}$`),
    };
    byFlag.set(flag, [...(byFlag.get(flag) ?? []), { ...suffix, applied: 0, listed: 0 }]);
  }
  return Array.from(read('index.dic').matchAll(/^([^/\s]+)\/?(\S*)/gm), ([, word = '', flags = '']) => {
    const fits = ({ cut, follows }: Suffix): boolean => word.endsWith(cut) && follows.test(word);
    return {
      stem: counts.spell(word) ?? '',
      suffixes: [...flags].flatMap((flag) => byFlag.get(flag)?.filter(fits) ?? []),
      use: 0,
    };
  });
}

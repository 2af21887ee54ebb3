import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = new URL('../', import.meta.url);

/** Each may import those after it. */
const BOT = ['cli', 'commands', 'discord', 'render', 'games', 'store', 'puzzles', 'opponents', 'engine'];
const STAND_IN = ['playground', 'standin'];

/** Static imports and re-exports, bare imports, and dynamic ones. */
const IMPORT = /^(?:import|export)\b([^;'=]*?)\bfrom '([^']+)'|(?:^import |\b(?:import|require)\()'([^']+)'/gm;

/** Null for a package or a data file. */
function layerOf(path) {
  const [top, folder] = path.split('/');
  if (top === 'src') return folder;
  return ['commands', 'test', 'bench'].includes(top) ? top : null;
}

const files = ['src', 'commands'].flatMap((top) =>
  readdirSync(new URL(top, ROOT), { recursive: true })
    .filter((name) => /\.[jt]s$/.test(name))
    .map((name) => `${top}/${name.replaceAll('\\', '/')}`),
);

const imports = files.flatMap((file) =>
  [...readFileSync(new URL(file, ROOT), 'utf8').matchAll(IMPORT)].map(([, names = '', named, bare]) => {
    const specifier = named ?? bare;
    const target = specifier.startsWith('.') ? posix.join(posix.dirname(file), specifier) : specifier;
    return { file, target, names, from: layerOf(file), to: layerOf(target) };
  }),
);

const offenders = (test) => imports.filter(test).map(({ file, target }) => `${file} imports ${target}`);

test('every folder has its place in the order, and its imports are read', () => {
  expect(files.filter((file) => ![...BOT, ...STAND_IN].includes(layerOf(file)))).toEqual([]);
  expect(imports.map(({ from }) => from)).toEqual(expect.arrayContaining([...BOT, 'standin']));
});

test('imports run one way, towards the engine', () => {
  for (const order of [BOT, STAND_IN]) {
    expect(offenders(({ from, to }) => order.includes(to) && order.indexOf(to) < order.indexOf(from))).toEqual([]);
  }
  expect(offenders(({ to }) => to === 'test' || to === 'bench')).toEqual([]);
});

test('the engine imports nothing outside itself, not even Node', () => {
  expect(offenders(({ from, to }) => from === 'engine' && to !== 'engine')).toEqual([]);
});

test('the engine takes its time and its luck from the game', () => {
  const impure = (file) =>
    /Date\.now|new Date|Math\.random|\bprocess\./.test(readFileSync(new URL(file, ROOT), 'utf8'));
  expect(files.filter((file) => layerOf(file) === 'engine' && impure(file))).toEqual([]);
});

test('the bot and the stand-in meet only in the playground program', () => {
  const crossing = ({ from, to }) => to !== null && STAND_IN.includes(from) !== STAND_IN.includes(to);
  expect(offenders((link) => crossing(link) && link.file !== 'src/cli/playground.ts')).toEqual([]);
});

test('computer players can reach neither the puzzles nor the store', () => {
  expect(offenders(({ from, to }) => from === 'opponents' && ['puzzles', 'store'].includes(to))).toEqual([]);
});

test('renderers and computer players get views, never a game', () => {
  const seesGame = ({ to, names }) => to === 'engine' && /\bGame\b|\*/.test(names);
  expect(offenders((link) => ['render', 'opponents'].includes(link.from) && seesGame(link))).toEqual([]);
});

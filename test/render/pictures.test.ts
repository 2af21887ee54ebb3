import { crc32, inflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { layOut } from '../../src/engine/layout.ts';
import { LATIN, lettersIn, tilesOf } from '../../src/engine/letters.ts';
import { parsePuzzle } from '../../src/engine/puzzle.ts';
import { WHEEL, wedgesOf } from '../../src/engine/wedges.ts';
import { LANGUAGES } from '../../src/languages/folders.ts';
import { english, languageOf } from '../../src/languages/language.ts';
import { canDraw, drawBoard } from '../../src/render/pictures/board.ts';
import { COLOURS } from '../../src/render/pictures/palette.ts';
import { drawPodium } from '../../src/render/pictures/podium.ts';
import { drawStandings } from '../../src/render/pictures/standings.ts';
import { turningWheel } from '../../src/render/pictures/turning.ts';

const ALPHABET = lettersIn(LATIN);

const { night, dusk, haze, orange, ivory, gold, aqua, violet, crimson, sky, coral, mint, pink } = COLOURS;
const SPECIAL = { top: gold, mystery: violet, bankrupt: crimson, 'lose-turn': ivory };

const stopped = (round, hit) => ({ wedges: wedgesOf(round, WHEEL), hit });
const colourOf = (round, place) => SPECIAL[wedgesOf(round, WHEEL)[place].kind] ?? [sky, coral, mint, pink][place % 4];
const glyphs = (phrase) => tilesOf(phrase).map((tile) => tile.glyph);
const board = (faces, more = {}) => drawBoard(english(), { faces, fresh: [], solved: false, wheel: null, ...more });
const cornerOf = (row, width, column) => [360 + (column - width / 2) * 50, 20 + row * 68];

async function decode(file) {
  const image = await loadImage(file);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const area = (x, y, w, h) => Buffer.from(context.getImageData(x, y, w, h).data).toString('hex');
  return { width, height, area, at: (x, y) => `#${area(x, y, 1, 1).slice(0, 6)}` };
}

/** Image decoders forgive bad checksums, so these are checked apart: the CRCs here, and Adler-32 by zlib. */
function chunksOf(png) {
  const chunks = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    const end = at + 8 + png.readUInt32BE(at);
    expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(at + 4, end)));
    chunks.push({ type: png.toString('latin1', at + 4, at + 8), bytes: png.subarray(at + 8, end) });
  }
  return chunks;
}

function expectSoundPng(png) {
  const chunks = chunksOf(png);
  expect(chunks.map(({ type }) => type).join(' ')).toMatch(/^IHDR PLTE (IDAT )+IEND$/);
  const [{ bytes: header }, , ...data] = chunks;
  const pixels = inflateSync(Buffer.concat(data.map(({ bytes }) => bytes)));
  expect(pixels.length).toBe((header.readUInt32BE(0) + 1) * header.readUInt32BE(4));
}

describe('the board', () => {
  test('hidden tiles are blank, shown ones have ink, and fresh ones are picked out', async () => {
    const picture = await decode(board(['I', null, ' ', 'I'], { fresh: [3] }));
    const along = (x, y) => [4, 5, 6, 7, 8].map((column) => picture.at(10 + column * 50 + x, 88 + y));
    expect(along(8, 34)).toEqual([dusk, ivory, ivory, dusk, aqua]);
    expect(along(25, 34)).toEqual([dusk, night, ivory, dusk, night]);
  });

  test('just the fresh tiles are picked out, on a board of any height', async () => {
    const word = fc.array(fc.constantFrom('I', 'L', 'É', 'E', null), { minLength: 1, maxLength: 16 });
    const boards = fc
      .array(word, { minLength: 1, maxLength: 12 })
      .map((words) => words.flatMap((one) => [...one, ' ']));
    const tallest = Array(7).fill(['I', ' ', ...Array(13).fill('L'), ' ']);
    const turned = fc.uniqueArray(fc.nat(99), { maxLength: 30, size: 'max' });
    const property = fc.asyncProperty(boards, turned, async (all, fresh) => {
      const faces = all.slice(0, 100);
      const picture = await decode(board(faces, { fresh }));
      for (const [row, { width, indent, cells }] of layOut(faces).entries()) {
        for (const [column, cell] of cells.entries()) {
          if (cell === 'continued' || faces[cell] === ' ') continue;
          const [x, y] = cornerOf(row, width, indent + column);
          expect(picture.at(x + 25, y + 62)).toBe(fresh.includes(cell) ? aqua : ivory);
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40, examples: [[tallest.flat(), [0, 99]]] });
  });

  test('a solved puzzle turns gold, its newest tiles too', async () => {
    const picture = await decode(board(['I', 'T'], { solved: true, fresh: [0] }));
    expect([picture.at(318, 122), picture.at(368, 122)]).toEqual([gold, gold]);
  });

  test('every letter looks different, with and without its accents', () => {
    const faces = [...ALPHABET, ...'ÉÊẾỆŁØ', null];
    expect(new Set(faces.map((face) => board([face]).toString('hex'))).size).toBe(faces.length);
  });

  test('a word that goes on in the next row is marked', async () => {
    expect((await decode(board(Array(20).fill(null)))).at(690, 88 + 40)).toBe(gold);
  });

  test('the same scene gives the same bytes, whatever was drawn between', () => {
    const draw = () => board(glyphs('Same again'), { fresh: [1], wheel: stopped(2, 5) });
    const first = Buffer.from(draw());
    for (let code = 0x100; code < 0x240; code++) {
      for (const solved of [true, false]) board([String.fromCharCode(code)], { solved });
    }
    expect(draw().equals(first)).toBe(true);
  });

  test('any valid puzzle draws, and a tile looks the same wherever it stands', async () => {
    const unit = fc.constantFrom(..."AEIMQWJ   ÉỆǺŁß-'&?7@_|");
    const phrases = fc.string({ unit, minLength: 1, maxLength: 100, size: 'max' }).map((text) => parsePuzzle(text));
    const alone = new Map();
    const property = fc.asyncProperty(phrases, fc.subarray([...ALPHABET]), async (puzzle, hidden) => {
      fc.pre(puzzle.ok);
      const faces = tilesOf(puzzle.value.phrase).map((tile) => (hidden.includes(tile.letter) ? null : tile.glyph));
      expect(canDraw(faces)).toBe(true);
      expectSoundPng(board(faces, { solved: true, wheel: stopped(1, faces.length % 24) }));
      expectSoundPng(board(faces));
      const picture = await decode(board(faces));
      for (const [row, { width, indent, cells }] of layOut(faces).entries()) {
        for (const [column, cell] of cells.entries()) {
          const face = faces[cell];
          if (cell === 'continued' || face === ' ') continue;
          if (!alone.has(face)) alone.set(face, (await decode(board([face]))).area(...cornerOf(1, 14, 6), 50, 68));
          expect(picture.area(...cornerOf(row, width, indent + column), 50, 68) === alone.get(face)).toBe(true);
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test.each(['🎉', '→', 'Ω', '山', '‱', '1️⃣'])('%s is not in the font, so it cannot be drawn', (glyph) => {
    expect(canDraw(['A', null, glyph])).toBe(false);
  });

  test('accents and punctuation can be drawn', () => {
    expect(canDraw(glyphs('“Việt” Łódź, café — it’s €5… ¿no?'))).toBe(true);
  });
});

describe('the category', () => {
  const titled = (category) => board([null], { category });

  test.each(['Food & Drink', 'Événement', 'Пословица', 'Straße', 'W'.repeat(40)])(
    '%s is over the tiles',
    async (name) => {
      expectSoundPng(titled(name));
      const picture = await decode(titled(name));
      expect(picture.area(0, 0, 720, 40)).toContain(aqua.slice(1));
      expect(picture.area(0, 0, 12, 40) + picture.area(708, 0, 12, 40)).not.toContain(aqua.slice(1));
    },
  );

  test.each(['', '🎬', '日本 2', 'Ελλάδα A'])('%j is left off, since the font cannot write all its letters', (name) => {
    expect(titled(name).equals(board([null]))).toBe(true);
  });

  test('an emoji beside it is dropped', () => {
    expect(titled('🎬 Films').equals(titled('Films'))).toBe(true);
  });
});

describe('the wheel under the board', () => {
  const wheel = (round, wedge) => decode(board([null], { wheel: stopped(round, wedge) }));

  test('the pointer is on the wedge that was hit', async () => {
    for (let wedge = 0; wedge < 24; wedge++) {
      const picture = await wheel(2, wedge);
      expect([picture.at(360, 320), picture.at(320, 340)]).toEqual([aqua, colourOf(2, wedge)]);
    }
  });

  test('each round shows its own top prize', async () => {
    const labels = await Promise.all(
      [1, 2, 3, 4].map(async (round) => (await wheel(round, 0)).area(290, 350, 140, 50)),
    );
    expect(labels.map((label) => labels.indexOf(label))).toEqual([0, 1, 1, 3]);
  });

  test('before the first spin it is as tall, but dimmed and without a pointer', async () => {
    const [resting, spun] = await Promise.all([wheel(1, null), wheel(1, 0)]);
    expect(resting.height).toBe(spun.height);
    expect(resting.at(360, 302)).toBe(night);
    expect(resting.at(320, 340)).not.toBe(gold);
  });

  test('it stays where it stopped, dimmed, once the wedge no longer matters', async () => {
    const dimmed = (hit) => decode(board([null], { wheel: { ...stopped(1, hit), dimmed: true } }));
    const [bankrupt, top] = await Promise.all([dimmed(3), dimmed(0)]);
    expect(bankrupt.at(360, 302)).toBe(haze);
    expect([crimson, top.at(320, 340)]).not.toContain(bankrupt.at(320, 340));
  });

  test('a wedge that the wheel lacks is refused', () => {
    expect(() => wheel(1, 24)).toThrow('no wedge 24');
  });

  test('a flip and an envelope take its place, and each outcome and sum looks different', async () => {
    const paid = ['flip-won', 'envelope-won', 'envelope-lost'];
    const scenes = [
      ...['flip-bankrupt', 'envelope-sealed'].map((prize) => ({ prize })),
      ...paid.flatMap((prize) => [10_000, 25_000].map((money) => ({ prize, money }))),
    ];
    const pictures = scenes.map((scene) => board([null], { wheel: scene }));
    const { height } = await wheel(1, 0);
    for (const picture of pictures) expect((await decode(picture)).height).toBe(height);
    expect(new Set(pictures.map((picture) => picture.toString('hex'))).size).toBe(scenes.length);
  });
});

describe('the turning wheel', () => {
  test.each(LANGUAGES.map(({ code }) => code))(
    'in %s it is under 150 KB, and one picture serves every round',
    (code) => {
      const gif = turningWheel(languageOf(code), wedgesOf(1));
      expect(gif.length).toBeLessThan(150_000);
      for (const round of [2, 3, 4]) expect(turningWheel(languageOf(code), wedgesOf(round))).toBe(gif);
    },
  );

  test('it loops for ever, and every frame is whole and differs from the others', () => {
    const gif = new GifReader(turningWheel(english(), wedgesOf(1)));
    const pixels = Buffer.alloc(gif.width * gif.height * 4);
    const frames = Array.from({ length: gif.numFrames() }, (_, frame) => {
      gif.decodeAndBlitFrameRGBA(frame, pixels);
      expect(pixels.every((value, at) => at % 4 < 3 || value === 255)).toBe(true);
      return crc32(pixels);
    });
    expect([gif.loopCount(), new Set(frames).size]).toEqual([0, 18]);
  });

  test('with the tiles above it, it is the size of a board at rest', async () => {
    const files = [
      turningWheel(english(), wedgesOf(1)),
      ...['turning', stopped(1, 0)].map((wheel) => board([null], { wheel })),
    ];
    const [gif, tiles, resting] = await Promise.all(files.map(decode));
    expect([gif.width, gif.height + tiles.height]).toEqual([resting.width, resting.height]);
  });
});

describe('the podium', () => {
  const podium = (...names) =>
    drawPodium(
      english(),
      names.map((name) => ({ name, place: 1, money: 500 })),
    );

  test('four equals are all named', () => {
    const names = ['Ann', 'Bo', 'Cy', 'Di'];
    for (const place of names.keys()) expect(podium(...names.with(place, 'Ed')).equals(podium(...names))).toBe(false);
  });

  test('equals who do not fit, or whose names the font cannot write, are counted', () => {
    expect(podium('Ann', 'Bo', 'Cy', ...Array(997).fill('Di')).equals(podium('Ann', 'Bo', 'Cy', '+997'))).toBe(true);
    expect(podium('山田', 'Ann').equals(podium('Ann', '+1'))).toBe(true);
  });
});

describe('the standings', () => {
  const row = (name, more = {}) => ({ name, total: 0, winner: false, computer: false, ...more });
  const alike = (one, other) => drawStandings(english(), [one]).equals(drawStandings(english(), [other]));

  test.each([1, 6])('a card of %i is a sound PNG', (count) => {
    expectSoundPng(drawStandings(english(), Array(count).fill(row('Ann'))));
  });

  test('the winner is in gold, and ties share a rank', async () => {
    const rows = [row('A', { total: 900, winner: true }), row('B', { total: 5 }), row('C', { total: 5 }), row('D')];
    const picture = await decode(drawStandings(english(), rows));
    const middles = rows.map((_, place) => 136 + place * 88);
    expect(middles.map((y) => picture.at(400, y))).toEqual([gold, dusk, dusk, dusk]);
    const ranks = middles.map((y) => picture.area(36, y - 16, 32, 32));
    expect(ranks.map((rank) => ranks.indexOf(rank))).toEqual([0, 1, 1, 3]);
  });

  test.each([
    ['Zoë 🎉', 'Zoë'],
    ['𝓐𝓷𝓷', 'Ann'],
    ['山田_', 'Player 1'],
    ['', 'Player 1'],
    ['\u202eBo\n', 'Bo'],
  ])('the name %j is shown as %j', (name, shown) => {
    expect(alike(row(name), row(shown))).toBe(true);
  });

  test('a long name stops short of the total', async () => {
    const totalBeside = async (name) =>
      (await decode(drawStandings(english(), [row(name, { total: 123_450 })]))).area(490, 96, 230, 80);
    expect(await totalBeside('W'.repeat(32))).toBe(await totalBeside('W'));
  });

  test('each team has its colour beside its name', async () => {
    const colours = [crimson, sky, gold, mint, violet, orange];
    const picture = await decode(
      drawStandings(
        english(),
        colours.map((_, team) => row('Team', { team })),
      ),
    );
    expect(colours.map((_, team) => picture.at(120, 136 + team * 88))).toEqual(colours);
  });

  test('a computer is marked', () => {
    expect(alike(row('Ann', { computer: true }), row('Ann'))).toBe(false);
  });
});

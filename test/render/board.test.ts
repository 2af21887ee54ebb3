import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { view } from '../../src/engine/view.ts';
import { english } from '../../src/languages/language.ts';
import { renderBoard, renderNudge } from '../../src/render/board.ts';
import { solveModal } from '../../src/render/modals.ts';
import { modalBody } from '../../src/standin/contract/components.ts';
import { games, stepsOf } from '../engine/arbitraries.ts';
import { bonusRound, opener, Table, wheelRound } from '../engine/table.ts';
import { withOtherSecrets } from '../simulation/invariants.ts';
import { checkControls, checkLimits, checkMessages } from '../simulation/messages.ts';

const embedOf = (table, pictures = false) => renderBoard(table.view, pictures).embeds[0];
const linesOf = (table) => renderBoard(table.view, false).embeds[1].description;
const tilesIn = (text) => text.split('```')[1].split('\n').slice(1, -1);

function controlsOf(table) {
  const controls = renderBoard(table.view, false).components.flatMap((row) => row.components);
  return controls
    .filter((control) => !control.disabled)
    .map((control) => control.label ?? control.options.map((option) => option.label).join(''));
}

describe('the text board', () => {
  test('a hidden tile is _, and tiles are spaced and centred so that they can be counted', () => {
    const table = new Table('classic', { phrase: 'Black-and-white film' });
    table.ann.call('AI');
    expect(tilesIn(embedOf(table).description)).toEqual(['    _ _ A _ _ - A _ _ -', '    _ _ I _ _   _ I _ _']);
  });

  test('an underscore in the phrase is not mistaken for a hidden tile', () => {
    expect(tilesIn(embedOf(new Table('classic', { phrase: 'a_b' })).description)[0].trim()).toBe('_ ‗ _');
  });

  test('a long word is visibly continued', () => {
    const rows = tilesIn(embedOf(new Table('classic', { phrase: 'A'.repeat(15) })).description);
    expect(rows.map((row) => row.trim())).toEqual([`${'_ '.repeat(13)}»`, '_ _']);
  });

  test('it stands in for the picture where pictures are off, or the font lacks a tile', () => {
    const [usual, emoji] = [new Table('classic'), new Table('classic', { phrase: 'I 😀 IT' })];
    expect(embedOf(usual, true).description).not.toContain('```');
    expect(renderBoard(usual.view, false).files).toEqual([]);
    expect(renderBoard(emoji.view, true).files).toEqual([]);
    expect(embedOf(emoji, true).description).toContain('_   😀   _ _');
  });

  test('the Solve modal repeats it, even for 52 tiles', () => {
    const table = new Table('classic', { phrase: [12, 14, 14, 12].map((length) => 'A'.repeat(length)).join(' ') });
    const modal = modalBody.parse(solveModal(english(), 'id', table.view));
    expect(tilesIn(modal.components[0].content)).toEqual(tilesIn(embedOf(table).description));
  });

  test('the bonus round’s modal takes three answers', () => {
    const table = bonusRound();
    table.ann.pick('CDMO');
    const fields = solveModal(english(), 'id', table.view).components.slice(1);
    expect(fields.map((field) => field.component.required ?? true)).toEqual([true, false, false]);
  });
});

describe('alt text', () => {
  const altText = (table) => renderBoard(table.view, true).files[0].description;

  test('it spells the board out, and reads a solved one whole', () => {
    const table = new Table('classic', { phrase: 'Go on' });
    table.ann.call('O');
    expect(altText(table)).toBe('2 words. First, 2 letters: 1 blank, O. Second, 2 letters: O, 1 blank.');
    table.ann.solve();
    expect(altText(table)).toBe('The board reads: GO ON');
  });

  test('it fits however many accents the tiles carry', () => {
    const table = new Table('classic', { phrase: `q${'\u0301'.repeat(11)}`.repeat(100) });
    table.ann.solve();
    expect(() => checkLimits(renderBoard(table.view, true))).not.toThrow();
    expect(altText(table)).toMatch(/^The board reads: Q/);
  });

  test('it reads out the final standings', () => {
    const table = bonusRound();
    table.waitFor('over');
    expect(altText(table)).toBe('Final standings: Ann, $2,000; Bob, $0; Cat, $0');
  });
});

describe('round the board', () => {
  test('it shows the category, whose turn, the deadline, the scores and the used letters', () => {
    const table = wheelRound();
    table.ann.spin(650);
    table.ann.call('TO');
    const { description, footer } = embedOf(table, true);
    expect([description.split('\n').at(-1), footer.text]).toEqual(['Category: **Phrase**', 'Used: O T']);
    expect(linesOf(table)).toContain('Bob’s turn');
    expect(linesOf(table)).toContain(`Ends <t:${table.now / 1000 + 45}:R> (of 45 seconds)`);
    expect(description).toContain('Ann **$2,350** 🏦\u00a0$1,000');
  });

  test('a hosted board names its host', () => {
    expect(embedOf(new Table('classic', { hosted: true })).author.name).toContain('hosted by Ann');
  });

  test('the final standings are written out too if the card’s font cannot write a name', () => {
    const finalFields = (name) => {
      const table = new Table('tossup', { rounds: 1 });
      table.waitFor('race');
      table.person(name).solve();
      table.waitFor('over');
      return embedOf(table, true).description;
    };
    expect([finalFields('Zoë'), finalFields('狐狸')]).toEqual([undefined, '▫️ 狐狸 **$1,000**']);
  });

  test('names, categories and answers stay text', () => {
    const table = new Table('classic', { phrase: '*big* day', category: '# big' });
    table.person('_a_b_').answer('[x](https://example.com)');
    const { title, description } = embedOf(table);
    expect([title, description.split('\n')[0]]).toEqual([undefined, 'Category: **\\# big**']);
    expect(linesOf(table)).toContain('\\_a\\_b\\_** tries “\\[x\\](https\\:\\/\\/example\\.com)”');
    table.ann.stop();
    expect(linesOf(table)).toContain('The answer: **\\*BIG\\* DAY**');
  });

  test('only a nudge pings, and only the player whose turn it is', () => {
    const table = wheelRound();
    const board = renderBoard(table.view, false);
    expect(board.ping).toBeUndefined();
    expect(renderNudge(table.view, board, table.ann.seat)).toMatchObject({ ping: 'id-Ann' });
  });
});

describe('the controls', () => {
  test('a wheel turn offers only what is legal now', () => {
    const table = wheelRound();
    expect(controlsOf(table)).toEqual(['Spin', 'Solve']);
    table.ann.spin();
    expect(controlsOf(table)).toEqual(['BCDFGHJKLMNPQRSTVWXYZ', 'Solve']);
    table.ann.call('TE');
    expect(controlsOf(table)).toEqual(['Spin', 'Solve', ...'AIOU']);
  });

  test.each([
    ['TA', 'No vowels are left', ['Spin', 'Solve']],
    ['TB', 'No consonants are left', ['Solve', ...'AEIOU']],
  ])('the board says when a kind of letter has run out, and that move goes away: %s', (letters, notice, controls) => {
    const table = wheelRound(1, { phrase: 'TAB' });
    for (const letter of letters) {
      if (letter !== 'A') table.ann.spin();
      table.ann.call(letter);
    }
    expect(linesOf(table)).toContain(notice);
    expect(controlsOf(table)).toEqual(controls);
  });

  test('once only computers may buzz, the board says so', () => {
    const table = new Table('show');
    table.ann.addComputer();
    table.ann.begin();
    table.waitFor('race');
    expect(controlsOf(table)).toEqual(['Buzz']);
    table.ann.answer('no idea');
    expect(linesOf(table)).toContain('Only computers can buzz');
  });

  test('a finished game offers Play again', () => {
    const table = opener();
    table.mod.stop();
    expect(controlsOf(table)).toEqual(['Play again']);
  });
});

test('in any mode, two games that differ only in what is hidden render the same, within Discord’s limits', () => {
  const everything = (game) => {
    const seen = view(game);
    const { files, ...message } = renderBoard(seen, true);
    const pictures = files.map((file) => ({ ...file, data: file.data.toString('base64') }));
    return JSON.stringify([message, pictures, renderBoard(seen, false), solveModal(english(), 'id', seen)]);
  };
  const holds = (script) => {
    for (const step of stepsOf(script)) {
      checkMessages(step, false);
      checkControls(step, false);
      const game = step.result.value?.game;
      if (game) expect(everything(withOtherSecrets(game))).toBe(everything(game));
    }
  };
  fc.assert(fc.property(games, holds), { seed: 1, numRuns: 24 });
});

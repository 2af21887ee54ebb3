import { describe, expect, test } from 'vitest';
import { wheelhouse } from '../support/programs.ts';
import { runHere } from '../support/terminal.ts';

const SEASON = `Please enter the time of year when you were born:
(pick from 'spring', 'summer', 'autumn', 'winter')
`;
const dialogue = (fortune, seasons = 1) => `Welcome to the fortune teller program!
Please enter your name:
${SEASON.repeat(seasons)}Please enter an adjective:
Please enter another adjective:

Here is your description:
${fortune}
`;
const IGOR = 'Igor, the fearless STL guru that finds errors quicker than the compiler';

describe('wheelhouse fortune', () => {
  test.each([
    ['one answer a line', 'Igor\nspring\nfearless\nclever\n', dialogue(IGOR)],
    ['four words on one line', 'Igor spring fearless clever', dialogue(IGOR)],
    ['Windows line ends, and an unknown season', 'Igor\r\nmonsoon\r\nSPRING\r\nfearless\r\nclever', dialogue(IGOR, 2)],
    [
      'a name of four words, and fall',
      'Al B C D\nFall\nbold\nshy\n',
      dialogue('Al B C D, the bold coding beast that is not afraid of C++ error messages'),
    ],
  ])('takes %s', async (_, input, stdout) => {
    expect(await runHere(['fortune'], { input })).toMatchObject({ code: 0, stdout });
  });

  test('asks each question before it has the answer', async () => {
    const program = wheelhouse(['fortune']);
    await program.prints(/your name:\n$/);
    program.child.stdin.write('Igor\n');
    await program.prints(/'winter'\)\n$/);
    program.child.stdin.write('spring\nfearless\nclever\n');
    expect(await program.done).toMatchObject({ code: 0, stdout: dialogue(IGOR) });
  });

  test('fails in one line if the input ends early', async () => {
    expect(await runHere(['fortune'], { input: 'Igor\n' })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The input ended early.*\n$/),
    });
  });
});

test('wheelhouse clue prints the clue', async () => {
  expect(await runHere(['clue', 'HELLO--WORLD'])).toEqual({ code: 0, stdout: '_E__O--_O___\n', stderr: '' });
  expect(await runHere(['clue', 'x'.repeat(501)])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('500'),
  });
});

test('an unknown program gets the usage', async () => {
  expect(await wheelhouse(['spin']).done).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('pack check FILE'),
  });
});

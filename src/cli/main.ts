import { StartError } from './start-error.ts';

const USAGE = `Usage: wheelhouse [program]

  setup             ask for the bot's token, check it and save it
  doctor [CHANNEL]  try the installation against Discord, and a board in the channel with that id
  (none)            the bot if DISCORD_TOKEN is set, otherwise the playground
  bot               the bot
  playground        play in a browser, with no Discord account
  fortune           have your fortune told
  clue TEXT         hide a text's consonants
  pack check FILE   print a pack's puzzles as the bot would read them; --language CODE if it is not English
  backup FILE       copy the database, even while the bot runs
  copy-to URL       copy all data into an empty PostgreSQL database

Settings come from the environment or .env; .env.example lists them.`;

/** Runs a program, and gives its exit code. */
export async function main(words: readonly string[]): Promise<number> {
  try {
    return await run(words);
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    console.error(error.message);
    return error.exitCode;
  }
}

/** Each program is loaded only when it is asked for, so that the small ones start quickly. */
async function run([program, ...rest]: readonly string[]): Promise<number> {
  const [first = ''] = rest;
  const takes = (count: number): void => {
    if (rest.length !== count) throw new StartError(`Wrong arguments for "${program}".\n\n${USAGE}`, 2);
  };
  switch (program) {
    case undefined:
    case 'bot':
    case 'playground':
      takes(0);
      return (await import('./serve.ts')).serve(program);
    case 'setup':
      takes(0);
      return (await import('./setup.ts')).setUp();
    case 'doctor':
      takes(Math.min(rest.length, 1));
      return (await import('./doctor/index.ts')).examine(rest[0]);
    case 'fortune':
      takes(0);
      return (await import('./fortune.ts')).tellInTerminal();
    case 'clue':
      return (await import('./clue.ts')).printClue(rest.join(' '));
    case 'pack': {
      const words = rest.flatMap((word) => (word.startsWith('--language=') ? word.split('=') : word));
      const at = words.indexOf('--language');
      const language = at < 0 ? undefined : (words.splice(at, 2)[1] ?? '');
      if (first !== 'check' || words.length !== 2) takes(-1);
      return (await import('./pack-check.ts')).checkPack(words[1] ?? '', language);
    }
    case 'backup':
      takes(1);
      return (await import('./copies.ts')).backUpTo(first);
    case 'copy-to':
      takes(1);
      return (await import('./copies.ts')).copyTo(first);
    case 'help':
    case '--help':
    case '-h':
      console.log(USAGE);
      return 0;
    default:
      throw new StartError(`There is no program "${program}".\n\n${USAGE}`, 2);
  }
}

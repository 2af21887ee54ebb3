import { confirm, intro, log, outro, password } from '@clack/prompts';
import type { APIApplication } from 'discord.js';
import { COMMANDS } from '../../commands/index.ts';
import { allowInstalls, invitation, isOpenToInstalls } from '../discord/installs.ts';
import { isUninvited, registerCommands } from '../discord/registration.ts';
import { type Account, checkToken, explainRequest } from './check-token.ts';
import { checkEndpoint, checkInstalls } from './doctor/application.ts';
import { readEnvironment } from './environment.ts';
import { POLICY } from './installation.ts';
import { saveSetting } from './save-setting.ts';
import { carryOut, findSupervisor, installation } from './service/index.ts';
import { PORTAL, parseSettings, parseToken, WHERE_TOKENS_ARE } from './settings.ts';
import { commandFor, messageOf, StartError } from './start-error.ts';

const STEPS = `The bot needs a token, which is its password. To get one:
1. Open ${PORTAL}
2. Press New Application, and give it a name.
3. Open its Bot page, press Reset Token, then Copy.
Leave the privileged intents off, and show the token to nobody.`;

/** `wheelhouse setup` */
export async function setUp(): Promise<number> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new StartError(
      `Setup asks questions, so it needs a terminal. Without one, put the line DISCORD_TOKEN=your-token in .env or the environment (${WHERE_TOKENS_ARE}). Then check it with: ${commandFor('doctor')}`,
      1,
    );
  }
  // The token is left out of the check of settings, because setup is how a bad one gets replaced.
  const { DISCORD_TOKEN: known = '', ...others } = readEnvironment();
  const { apiUrl, guildId } = parseSettings(others);

  intro('Setting up Wheelhouse');
  const { token, account } = (await offerKnown(known, apiUrl)) ?? (await askForToken(apiUrl));
  await saveSetting('DISCORD_TOKEN', token);
  log.success(`Saved the token of ${account.application.name} in .env.`);
  const overriding = process.env.DISCORD_TOKEN?.trim();
  if (overriding && parseToken(overriding) !== token)
    log.warn('DISCORD_TOKEN is also set in the environment, which wins over .env: remove it there.');

  const application = await offerInstalls(account);
  const failures = [checkInstalls(application), checkEndpoint(application)].filter(({ passed }) => !passed);
  const problems = failures.map(({ text }) => text);
  await registerCommands({ rest: account.rest, application, serverId: guildId }, COMMANDS).catch((error) => {
    const problem = explainRequest('Discord did not take the commands', error, 'The bot tries again when it starts.');
    problems.push(guildId && isUninvited(error) ? 'The bot is not yet in DISCORD_GUILD_ID: add it below.' : problem);
  });
  log.message(duties(application));
  const next = await offerService();
  for (const problem of problems) log.warn(problem);
  outro(problems.length > 0 ? 'Set up, apart from that.' : 'All set.');
  console.log(`${invitation(application, guildId)}\n\n${next}`);
  return 0;
}

/** What Discord's developer terms ask of every bot's owner. */
function duties({ id, privacy_policy_url }: APIApplication): string {
  const publish = `- Publish a privacy policy. Add your contact to this one, and put it on any public page:
  ${POLICY}
  Give that page as the Privacy Policy URL, at
  ${PORTAL}/${id}/information
  Until then, /wheel help shows members the policy, with your Discord username as the contact.\n`;
  return `Discord still asks you to:
${privacy_policy_url ? '' : publish}- Answer members who ask about their data, or report a problem.
- Keep the database and its backups on an encrypted disk.
- Have the application verified, before it joins 100 servers.`;
}

/** Gives the last thing to tell the owner. A service that cannot be installed does not undo the rest of setup. */
async function offerService(): Promise<string> {
  const byHand = `Then start the bot, and leave it running: ${commandFor()}`;
  const supervisor = findSupervisor();
  if (!supervisor) return byHand;
  try {
    const plan = installation(supervisor);
    if (await carryOut(plan, 'To keep the bot online by itself')) return plan.afterwards;
  } catch (error) {
    log.warn(messageOf(error));
  }
  return `${byHand}\nOr have it run by itself: ${commandFor('service install')}`;
}

interface Checked {
  token: string;
  account: Account;
}

async function offerKnown(known: string, apiUrl: string): Promise<Checked | null> {
  const token = parseToken(known);
  if (!token) return null;
  const account = await checkToken(token, apiUrl);
  if (!account.ok) {
    log.warn('Discord no longer takes the token that is set.');
    return null;
  }
  const message = `The token of ${account.value.application.name} is set already. Keep it?`;
  return (await answer(confirm({ message }))) ? { token, account: account.value } : null;
}

async function askForToken(apiUrl: string): Promise<Checked> {
  log.message(STEPS);
  for (;;) {
    const pasted = await answer(password({ message: 'Paste the token, and press Enter. It stays hidden.' }));
    const token = parseToken(pasted.replace(/DISCORD_TOKEN\s*=|["'“”‘’]/gi, '').trim());
    if (!token) {
      log.error('That is not a token. Press Copy on the Bot page, then paste here: Ctrl+Shift+V, or a right-click.');
      continue;
    }
    const account = await checkToken(token, apiUrl);
    if (account.ok) return { token, account: account.value };
    log.error(
      token.includes('.')
        ? 'Discord refused that token. Press Reset Token again, and copy all of the new one.'
        : 'That looks like an id, a public key or a client secret. The token is on the Bot page, and has two dots in it.',
    );
  }
}

async function offerInstalls({ rest, application }: Account): Promise<APIApplication> {
  if (isOpenToInstalls(application)) return application;
  log.message(
    'With the right install settings, the Add App button on the bot’s profile works,\nand people can add the game to their own account, to play in group chats.',
  );
  if (!(await answer(confirm({ message: 'Change the install settings for you?' })))) return application;
  try {
    const changed = await allowInstalls(rest, application);
    log.success('Changed the install settings.');
    return changed;
  } catch (error) {
    log.warn(explainRequest('Discord did not change them', error, 'The link below works all the same.'));
    return application;
  }
}

/** A prompt gives a symbol for Ctrl+C or Escape. */
async function answer<Value>(prompt: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const given = await prompt;
  if (typeof given === 'symbol') throw new StartError(`Setup was stopped. To go on, run: ${commandFor('setup')}`, 1);
  // TypeScript does not narrow a type parameter.
  return given as Exclude<Value, symbol>;
}

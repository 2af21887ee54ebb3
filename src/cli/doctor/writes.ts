import { type APIMessage, RESTJSONErrorCodes as Code, type REST, Routes } from 'discord.js';
import { errorCode } from '../../discord/api.ts';
import { once, withMessage } from '../../discord/bodies.ts';
import type { Message } from '../../render/message/index.ts';
import { explainRequest } from '../check-token.ts';
import { type Finding, fail, pass } from './finding.ts';
import { withGif } from './sample-boards.ts';

const REMEDIES: Record<string, string> = {
  [Code.AccessToFileUploadsHasBeenLimitedForThisGuild]:
    'Boards there will be text until Discord lifts the limit; ask its support.',
  [Code.ThreadLocked]: 'Unlock the thread, or try another channel.',
  [Code.MessageWasBlockedByAutomaticModeration]: 'Exempt the bot’s role in the server’s AutoMod rules.',
  [Code.UnknownMessage]: 'Something there deletes the bot’s messages: look for a moderation bot.',
};

/** Writes to one channel as games do, but gives Discord's whole answer: the bot may not read a message back. */
export interface Poster {
  post(message: Message): Promise<APIMessage>;
  edit(id: string, message: Message): Promise<APIMessage>;
  remove(id: string): Promise<unknown>;
}

export function posterIn(rest: REST, channelId: string): Poster {
  // REST gives `unknown`; a message is both routes' documented result.
  return {
    post: (message) =>
      rest.post(Routes.channelMessages(channelId), withMessage(message, once())) as Promise<APIMessage>,
    edit: (id, message) =>
      rest.patch(Routes.channelMessage(channelId, id), withMessage(message)) as Promise<APIMessage>,
    remove: (id) => rest.delete(Routes.channelMessage(channelId, id)),
  };
}

/** Takes one board through each kind of write. It stops at the first edit that fails, and always deletes the board. */
export async function checkWrites(poster: Poster, [first, second]: [Message, Message]): Promise<Finding[]> {
  let shown: APIMessage | undefined;
  const findings: Finding[] = [];
  const writes: [check: string, done: string, message: Message][] = [
    ['Post', 'a board was posted', first],
    ['Edit', 'a letter was turned on it', second],
    ['Kept picture', 'it was edited without sending its picture again', { ...second, keepsFiles: true }],
    ['GIF', 'it took the turning wheel', withGif(second)],
    ['Text', 'it became text, and its picture went', { ...second, embeds: second.asText?.(), files: [] }],
  ];
  for (const [check, done, message] of writes) {
    try {
      const before = shown;
      shown = await (before ? poster.edit(before.id, message) : poster.post(message));
      const fault = faultIn(shown, message, before);
      findings.push(fault ? fail(check, `Discord took it, but ${fault}. Please report this.`) : pass(check, done));
    } catch (error) {
      findings.push(refusedBy(check, error));
    }
    if (!findings.at(-1)?.passed) break;
  }
  if (!shown) return findings;
  const deleted = poster.remove(shown.id).then(() => pass('Delete', 'it was deleted'));
  return [...findings, await deleted.catch((error) => refusedBy('Delete', error))];
}

/** Discord leaves a file that an embed shows out of `attachments`, so the embed's address is the sign that it is there. */
function faultIn(answer: APIMessage, sent: Message, before?: APIMessage): string | null {
  const picture = pictureOf(answer);
  const name = sent.files?.[0]?.name;
  if (answer.embeds.length !== sent.embeds?.length) return 'part of the board is missing';
  if ((answer.components?.length ?? 0) !== sent.components?.length) return 'its buttons are missing';
  if (name && !picture?.endsWith(`/${name}`)) return 'its picture is missing';
  if (before && !sent.keepsFiles && picture === pictureOf(before)) return 'it still has the old picture';
  return answer.attachments.some(({ url }) => pathOf(url) !== picture) ? 'a stray file shows beside it' : null;
}

function pictureOf({ embeds }: APIMessage): string | undefined {
  return pathOf(embeds.find(({ image }) => image)?.image?.url);
}

/** An address is signed afresh in each answer, and may name either of Discord's hosts, so only its path identifies a file. */
function pathOf(url = ''): string | undefined {
  return /^https?:\/\/[^/]+([^?]*)/.exec(url)?.[1];
}

function refusedBy(check: string, error: unknown): Finding {
  const code = errorCode(error);
  const remedy = REMEDIES[code ?? ''] ?? 'Try again in a minute, and report this if it lasts.';
  return fail(check, explainRequest(code ? `Discord refused, with code ${code}` : 'Discord refused', error, remedy));
}

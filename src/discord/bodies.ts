import { randomBytes, randomUUID } from 'node:crypto';
import type { APIApplicationCommandOptionChoice, RequestData } from 'discord.js';
import { InteractionResponseType, MessageFlags } from 'discord.js';
import type { Message, Modal, Upload } from '../render/message/index.ts';

export type FirstResponse =
  | { kind: 'public' | 'private' | 'update'; message: Message }
  | { kind: 'modal'; modal: Modal }
  | { kind: 'choices'; choices: APIApplicationCommandOptionChoice[] }
  | { kind: Deferral };

export type Deferral = 'defer-private' | 'defer-public' | 'defer-update';

export const PRIVATE = { flags: MessageFlags.Ephemeral };

/** The nonce, of up to 25 characters, keeps a retried request from posting twice. */
export function once(nonce = randomBytes(12).toString('hex')): object {
  return { nonce, enforce_nonce: true };
}

export function callback(answer: FirstResponse): RequestData {
  const Type = InteractionResponseType;
  switch (answer.kind) {
    case 'public':
    case 'private':
      return withMessage(answer.message, answer.kind === 'private' ? PRIVATE : {}, Type.ChannelMessageWithSource);
    case 'update':
      return withMessage(answer.message, {}, Type.UpdateMessage);
    case 'modal':
      return { body: { type: Type.Modal, data: answer.modal } };
    case 'choices':
      return { body: { type: Type.ApplicationCommandAutocompleteResult, data: { choices: answer.choices } } };
    case 'defer-private':
      return { body: { type: Type.DeferredChannelMessageWithSource, data: PRIVATE } };
    case 'defer-public':
      return { body: { type: Type.DeferredChannelMessageWithSource } };
    case 'defer-update':
      return { body: { type: Type.DeferredMessageUpdate } };
  }
}

/** With a `type` it is a first response. Every part is sent, mentions' limits too, since an edit keeps what it leaves out. */
export function withMessage(message: Message, extra: object = {}, type?: InteractionResponseType): RequestData {
  const { content = '', embeds = [], components = [], files = [], ping } = message;
  const attachments = files.map(({ name, description }, index) => ({ id: String(index), filename: name, description }));
  const pinged = typeof ping === 'string' ? { users: [ping] } : ping && { roles: [ping.role] };
  const text = { content, embeds, components, allowed_mentions: pinged || { parse: [] }, ...extra };
  const keepsFiles = message.keepsFiles && files.length > 0;
  const data = keepsFiles ? text : { attachments, ...text };
  const body = type ? { type, data } : data;
  return files.length > 0 && !keepsFiles ? multipart(body, files) : { body };
}

/**
 * A request with files, as one buffer. Left to discord.js, each goes through FormData, Blob and web streams, which
 * costs a whole move about 30% more CPU in `npm run bench`. The bot chooses the file names, so they need no escaping.
 */
function multipart(payload: object, files: readonly Upload[]): RequestData {
  const boundary = randomUUID();
  const parts: Buffer[] = [
    Buffer.from(head(boundary, 'name="payload_json"', 'application/json') + JSON.stringify(payload)),
  ];
  files.forEach(({ name, contentType, data }, index) => {
    parts.push(Buffer.from(`\r\n${head(boundary, `name="files[${index}]"; filename="${name}"`, contentType)}`), data);
  });
  const body = Buffer.concat([...parts, Buffer.from(`\r\n--${boundary}--\r\n`)]);
  return { body, passThroughBody: true, headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` } };
}

function head(boundary: string, disposition: string, type: string): string {
  return `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;
}

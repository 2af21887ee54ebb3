import { extname } from 'node:path';
import { discordError, invalid } from './contract/errors.ts';
import { FILE_LIMIT, type MessageBody } from './contract/message.ts';
import type { Attachment, Upload } from './model.ts';
import type { State } from './state.ts';

/** A bot's uploads, by the `n` of `files[n]`. */
export type Uploads = ReadonlyMap<string, Upload>;

const UPLOADS_KEPT = 100;
const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
  '.csv': 'text/csv',
  '.tsv': 'text/tab-separated-values',
  '.txt': 'text/plain',
  '.json': 'application/json',
  '.xlsx': 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

function toAttachment(state: State, { name, bytes, contentType }: Upload, alt?: string): Attachment {
  const id = state.nextId();
  const filename = name.replace(/[\s\p{Surrogate}]/gu, '_');
  return {
    id,
    filename,
    contentType: contentType ?? CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream',
    url: `${state.origin}/attachments/${id}/${encodeURIComponent(filename)}`,
    bytes: Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes),
    alt,
  };
}

/** Serves a person's upload. Like Discord's signed addresses, the oldest stop working. */
export function hostUpload(state: State, upload: Upload): Attachment {
  const file = toAttachment(state, upload);
  state.files.set(file.id, file);
  state.uploads.push(file.id);
  for (const id of state.uploads.splice(0, state.uploads.length - UPLOADS_KEPT)) state.files.delete(id);
  return file;
}

/** An `attachments` list names every file to end up with. Without one, uploads pile up. */
export function filesAfter(
  state: State,
  before: readonly Attachment[],
  list: MessageBody['attachments'],
  uploads: Uploads,
): Attachment[] {
  for (const { bytes } of uploads.values()) if (bytes.length > FILE_LIMIT) throw discordError(40005);
  if (!list) return [...before, ...[...uploads.values()].map((upload) => toAttachment(state, upload))];
  return list.map(({ id, filename, description }, at) => {
    const upload = uploads.get(id);
    if (upload) return toAttachment(state, { ...upload, name: filename ?? upload.name }, description ?? undefined);
    const kept = before.find((file) => file.id === id);
    if (!kept) throw invalid(['attachments', at], 'Attachment data not found');
    return kept;
  });
}

export function locate(url: string, files: readonly Attachment[], where: 'embeds' | 'components'): string {
  if (!url.startsWith('attachment://')) return url;
  const file = files.findLast(({ filename }) => url === `attachment://${filename}`);
  if (!file) throw invalid([where], `No file was uploaded for ${url}`);
  if (where === 'embeds' && !file.contentType.startsWith('image/')) throw invalid([where], `${url} is not a picture`);
  return file.url;
}

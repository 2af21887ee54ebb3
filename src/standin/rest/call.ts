import type { IncomingMessage } from 'node:http';
import { discordError, invalid } from '../contract/errors.ts';
import { REQUEST_LIMIT } from '../contract/message.ts';
import type { Uploads } from '../files.ts';
import type { Gateway } from '../gateway.ts';
import type { Upload } from '../model.ts';
import type { State } from '../state.ts';

interface Body {
  json: unknown;
  uploads: Uploads;
}

export interface Call extends Body {
  state: State;
  gateway: Gateway;
  params: string[];
  query: URLSearchParams;
}

/** Stops keeping bytes once past the limit, and gives undefined if the sender hangs up. */
export function readBytes(request: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      if (size <= REQUEST_LIMIT) chunks.push(chunk);
      size += chunk.length;
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => resolve(undefined));
  });
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw discordError(50109);
  }
}

function parseMultipart(bytes: Buffer, boundary: string): Body {
  const divider = Buffer.from(`\r\n--${boundary}`);
  const uploads = new Map<string, Upload>();
  let json: unknown = {};
  const opening = bytes.indexOf(divider.subarray(2));
  if (opening < 0) throw invalid([], 'The multipart body does not hold its boundary');
  let at = opening + divider.length - 2;
  while (bytes.toString('latin1', at, at + 2) !== '--') {
    const headEnd = bytes.indexOf('\r\n\r\n', at);
    const end = headEnd < 0 ? -1 : bytes.indexOf(divider, headEnd + 4);
    if (end < 0) throw invalid([], 'The multipart body is cut short');
    const head = bytes.toString('utf8', at, headEnd);
    const field = /[; ]name="([^"]*)"/.exec(head)?.[1] ?? '';
    const index = /^files\[(\d+)\]$/.exec(field)?.[1];
    const name = /filename="([^"]+)"/.exec(head)?.[1];
    const content = bytes.subarray(headEnd + 4, end);
    if (field === 'payload_json') json = parseJson(content);
    else if (index && name && !uploads.has(index)) uploads.set(index, { name, bytes: content });
    else throw invalid([field], 'Expected payload_json, or a new files[n] with a filename');
    at = end + divider.length;
  }
  return { json, uploads };
}

export function parseBody(contentType: string, bytes: Buffer): Body {
  if (bytes.length > REQUEST_LIMIT) throw discordError(40005);
  if (!bytes.length) return { json: undefined, uploads: new Map() };
  if (contentType.startsWith('application/json')) return { json: parseJson(bytes), uploads: new Map() };
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/i.exec(contentType)?.[1];
  if (!boundary) throw invalid([], 'Expected a Content-Type of application/json or multipart/form-data');
  return parseMultipart(bytes, boundary);
}

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import type { StandIn } from '../standin/index.ts';
import { type Asset, loadAssets } from './assets.ts';
import type { Backstage } from './backstage.ts';
import { performer } from './deeds.ts';
import { follow } from './feed.ts';
import { isOurs, SAFETY_HEADERS } from './guard.ts';
import { actRequest, type Outcome } from './protocol.ts';
import { Venue } from './venue.ts';

export interface PageServer {
  url: string;
  venue: Venue;
  close(): Promise<void>;
}

type Served = Asset & { status?: number; download?: boolean };

/** Room for the largest file that the page sends, 10 MiB, in base64. */
const REQUEST_LIMIT = 14 * 1024 * 1024;
const PICTURE = /^image\/(png|gif|jpeg|webp)$/;

/** Fills the stand-in with a server and its players, and serves the page through which they play. */
export async function servePage(discord: StandIn, port: number, backstage: Backstage): Promise<PageServer> {
  const assets = await loadAssets();
  const venue = new Venue(discord, backstage);
  const perform = performer(discord, venue);

  async function answer(request: IncomingMessage): Promise<Served> {
    if (!isOurs(request)) return failure(403, 'The playground answers only its own page, at localhost or 127.0.0.1.');
    const [path = ''] = (request.url ?? '').split('?');
    if (request.method === 'POST' && path === '/act') return act(request);
    if (request.method !== 'GET' && request.method !== 'HEAD') return failure(405, 'That method is not used here.');
    return assets.get(path) ?? attachment(path) ?? failure(404, 'There is nothing at that address.');
  }

  async function act(request: IncomingMessage): Promise<Served> {
    const body = await readBody(request);
    if (body === null) return failure(413, 'That is too large to send: a file may have 10 MiB.');
    const { data } = actRequest.safeParse(parseJson(body));
    if (!data) return failure(400, 'That is too long, or not something that the page sends.');
    const person = venue.personAt(data);
    return person ? json(await perform(person, data.act)) : failure(400, 'There is no such player or channel.');
  }

  function attachment(path: string): Served | undefined {
    const [, id] = /^\/files\/(\d+)$/.exec(path) ?? [];
    const files = venue.channels.flatMap((channel) => discord.messages(channel)).flatMap((each) => each.attachments);
    const file = files.find((each) => each.id === id);
    if (!file) return undefined;
    if (PICTURE.test(file.contentType)) return { type: file.contentType, body: file.bytes };
    return { type: 'application/octet-stream', body: file.bytes, download: true };
  }

  const http = createServer(async (request, response) => {
    send(response, await answer(request).catch((error) => failure(500, `The playground failed: ${error}`)));
  });

  // News only goes down the socket, so a tab has nothing to send but its goodbye.
  const sockets = new WebSocketServer({ noServer: true, path: '/live', maxPayload: 128 });
  http.on('upgrade', (request, stream, head) => {
    const vantage = venue.nearest(new URLSearchParams(request.url?.split('?')[1]));
    const person = isOurs(request) && venue.personAt(vantage);
    stream.on('error', () => stream.destroy());
    if (!person) return void stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const stop = follow(discord, venue, vantage, person, (news) =>
        socket.send(JSON.stringify({ ...news, now: backstage.now() })),
      );
      socket.on('close', stop).on('error', () => socket.terminate());
    });
  });

  await once(http.listen(port, '127.0.0.1'), 'listening');
  // Only a server on a pipe has a string for its address.
  const address = http.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${address.port}`,
    venue,
    async close() {
      venue.setCrowd(false);
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await closed;
    },
  };
}

/** Null if it is too large. The excess is read and dropped, since a sender that is cut off never sees the answer. */
async function readBody(request: IncomingMessage): Promise<string | null> {
  if (Number(request.headers['content-length']) > REQUEST_LIMIT) return null;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= REQUEST_LIMIT) chunks.push(chunk);
  }
  return size > REQUEST_LIMIT ? null : Buffer.concat(chunks).toString();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function json(outcome: Outcome): Served {
  return { type: 'application/json', body: JSON.stringify(outcome) };
}

function failure(status: number, reason: string): Served {
  return { ...json({ failure: reason }), status };
}

function send(response: ServerResponse, { status = 200, type, body, download }: Served): void {
  const disposition = download ? 'attachment' : 'inline';
  response.writeHead(status, { ...SAFETY_HEADERS, 'content-type': type, 'content-disposition': disposition });
  response.end(body);
}

import { STATUS_CODES } from 'node:http';
import type { RESTOptions, ResponseLike } from 'discord.js';
import { RESTJSONErrorCodes as Code, HTTPError, RateLimitError } from 'discord.js';
import { type Dispatcher, Headers, type HeadersInit } from 'undici';
import { freshPool, usualPool } from './pools.ts';

type Request = Parameters<RESTOptions['makeRequest']>[1];

/** Routes' own limits reset within seconds. A longer wait is usually a ban of the host's address, and can last hours. */
const LONGEST_WAIT_MS = 30_000;
/** On a slow line, a larger upload could outlast discord.js's 15 s timeout. It gets undici's five minutes. */
const LARGE_BYTES = 500_000;

/** What every REST client of the bot's is built with. discord.js keeps the rate limits and most of the retries. */
export function restOptions(apiUrl: string): Partial<RESTOptions> {
  return { api: apiUrl, agent: usualPool, makeRequest, rejectOnRateLimit: (rate) => rate.retryAfter > LONGEST_WAIT_MS };
}

/** How many milliseconds Discord asked for, if the request failed because that is too long to wait. */
export function longWaitOf(error: unknown): number | null {
  return error instanceof RateLimitError ? error.retryAfter : null;
}

/**
 * discord.js repeats a request after a timeout, a reset or a 5xx, though it may have taken effect. That is safe for an
 * edit, for a post with a nonce, and for a first response, which Discord takes only once. A follow-up would be doubled,
 * so its failure is thrown as an `HTTPError`, which discord.js does not retry.
 */
async function makeRequest(url: string, init: Request): Promise<ResponseLike> {
  const { method = 'GET' } = init;
  const isFollowUp = method === 'POST' && url.includes('/webhooks/');
  const response = await send(url, init, isFollowUp ? freshPool : undefined).catch((error) => {
    if (isFollowUp) throw new HTTPError(0, 'A follow-up got no answer', method, url, {});
    // discord.js does not retry when the server closes a connection cleanly.
    if (error.code !== 'UND_ERR_SOCKET' && error.code !== 'EPIPE') throw error;
    return send(url, init, freshPool);
  });
  const { status } = response;
  if (status < 400 || status === 429 || (status >= 500 && !isFollowUp)) return response;
  const body = await response.json().catch(() => null);
  if (status >= 500) throw new HTTPError(status, `A follow-up failed with ${status}`, method, url, {});
  if (isDiscords(body)) return { ...response, json: async () => body };
  // Callers take a `DiscordAPIError` for a lasting refusal, and a proxy's block is a passing fault.
  throw new HTTPError(status, `A proxy or firewall on the way to Discord answered ${status}`, method, url, {});
}

/**
 * discord.js's own way gives each response a getter, which keeps the whole request in memory until a full collection.
 * With that, a move takes about a tenth more CPU in `npm run bench`.
 */
async function send(url: string, init: Request, pool = init.dispatcher ?? usualPool): Promise<ResponseLike> {
  // The type allows all that fetch takes, but the bot sends only text and buffers, with plain headers.
  const { method, headers, body } = init as Dispatcher.RequestOptions;
  const signal = Buffer.isBuffer(body) && body.length > LARGE_BYTES ? null : init.signal;
  const { origin, pathname, search } = new URL(url);
  const answer = await pool.request({ origin, path: pathname + search, method, headers, body, signal });
  const { statusCode: status, body: stream } = answer;
  const head = { status, statusText: STATUS_CODES[status] ?? '', headers: new Headers(answer.headers as HeadersInit) };
  const [json, text] = [() => stream.json(), () => stream.text()];
  const arrayBuffer = status === 204 ? async () => new ArrayBuffer(0) : () => stream.arrayBuffer();
  return { ok: status < 300, body: stream, bodyUsed: false, arrayBuffer, json, text, ...head };
}

function isDiscords(body: unknown): boolean {
  return body instanceof Object && 'code' in body && body.code !== Code.CloudflareIsBlockingYourRequest;
}

import { STATUS_CODES } from 'node:http';
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher, Headers } from 'undici';

/** For an answer to a message, with more for each byte that goes up a slow line. discord.js's own is 15 s. */
const ANSWER_MS = { least: 4000, perByte: 0.02 };

/** Sends one request for discord.js, which still keeps the rate limits and the retries. */
export const makeRequest: RESTOptions['makeRequest'] = (url, init) => {
  if (!/\/(interactions|webhooks|channels)\//.test(url)) return DefaultRestOptions.makeRequest(url, init);
  const { origin, pathname, search } = new URL(url);
  // The type allows all that fetch takes, but `Api` sends only JSON and buffers, with plain headers.
  const { method, headers, body } = init as Dispatcher.DispatchOptions;
  return exchange({ origin, path: pathname + search, method, headers, body });
};

/**
 * A board's writes wait for one another, so one that hangs is soon given up, and discord.js then sends it again.
 * Its own way makes a stream and two abort signals for each answer, which is usually empty.
 */
function exchange(request: Dispatcher.DispatchOptions): Promise<ResponseLike> {
  const bytes = Buffer.isBuffer(request.body) ? request.body.length : 0;
  return new Promise((resolve, reject) => {
    const headers = new Headers();
    const chunks: Buffer[] = [];
    let status = 0;
    let isLate = false;
    let hangUp: (() => void) | undefined;
    const timer = setTimeout(
      () => {
        isLate = true;
        reject(new DOMException('Discord did not answer in time', 'AbortError'));
        hangUp?.();
      },
      ANSWER_MS.least + bytes * ANSWER_MS.perByte,
    );
    getGlobalDispatcher().dispatch(request, {
      onConnect(abort) {
        hangUp = abort;
        if (isLate) abort();
      },
      onHeaders(code, fields) {
        status = code;
        for (let at = 0; at < fields.length; at += 2) headers.append(latin1(fields[at]), latin1(fields[at + 1]));
        return true;
      },
      onData(chunk) {
        chunks.push(chunk);
        return true;
      },
      onComplete() {
        clearTimeout(timer);
        resolve(responseOf(status, headers, Buffer.concat(chunks)));
      },
      onError(error) {
        clearTimeout(timer);
        reject(error);
      },
    });
  });
}

function latin1(bytes: Buffer | undefined): string {
  return bytes?.toString('latin1') ?? '';
}

function responseOf(status: number, headers: Headers, body: Buffer): ResponseLike {
  return {
    status,
    statusText: STATUS_CODES[status] ?? '',
    ok: status >= 200 && status < 300,
    headers,
    body: null,
    bodyUsed: false,
    async arrayBuffer() {
      return new Uint8Array(body).buffer;
    },
    async text() {
      return body.toString();
    },
    async json() {
      return JSON.parse(body.toString());
    },
  };
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { makeRequest } from '../../src/discord/transport.ts';

const ROUTE = '/channels/1/messages';

/** discord.js, sending through the bot's transport to a server that answers each request in turn as given. */
async function answering(...answers) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push(Buffer.concat(await request.toArray()).toString());
    answers[bodies.length - 1](response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const api = `http://127.0.0.1:${server.address().port}`;
  const rest = new REST({ api, makeRequest, hashSweepInterval: 0, handlerSweepInterval: 0 }).setToken('token');
  return { rest, bodies };
}

function json(status, body, headers = {}) {
  return (response) =>
    response.writeHead(status, { 'Content-Type': 'application/json', ...headers }).end(JSON.stringify(body));
}

test('an answer is read whole, though its parts divide a letter', async () => {
  const bytes = Buffer.from('{"content":"Колесо"}');
  const { rest, bodies } = await answering((response) => {
    response.writeHead(200, { 'Content-Type': 'application/json' });
    response.write(bytes.subarray(0, 13), () => response.end(bytes.subarray(13)));
  });
  expect(await rest.post(ROUTE, { body: { content: 'Größe' } })).toEqual({ content: 'Колесо' });
  expect(bodies).toEqual(['{"content":"Größe"}']);
});

test('a refusal keeps its status and its code', async () => {
  const { rest } = await answering(json(403, { code: 50013, message: 'Missing Permissions' }));
  await expect(rest.post(ROUTE)).rejects.toMatchObject({ status: 403, code: 50013 });
});

test('the headers of a rate limit reach discord.js', async () => {
  const { rest } = await answering(json(429, {}, { 'Retry-After': '30', 'X-RateLimit-Scope': 'shared' }));
  rest.options.rejectOnRateLimit = () => true;
  await expect(rest.post(ROUTE)).rejects.toMatchObject({ scope: 'shared', retryAfter: 30_000 + rest.options.offset });
});

test.each([
  ['whose connection is reset', (response) => response.socket.resetAndDestroy()],
  ['whose answer stops halfway', (response) => response.writeHead(200, { 'Content-Length': 100 }).write('{')],
])('a request %s is sent again', async (_, fail) => {
  const { rest, bodies } = await answering(fail, json(200, { id: '2' }));
  expect(await rest.post(ROUTE, { body: { content: 'A' } })).toEqual({ id: '2' });
  expect(bodies).toEqual(['{"content":"A"}', '{"content":"A"}']);
});

import { once } from 'node:events';
import { createServer } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { messageOf, StartError } from './start-error.ts';

export interface Metrics {
  /** Serves `/metrics` and `/health`, and gives the function that stops it. */
  serve(host: string, port: number, health: () => Promise<Health>): Promise<() => void>;
  acknowledged(ms: number): void;
  failed(error: unknown): void;
}

export interface Health {
  gateway: boolean;
  database: boolean;
}

export function createMetrics(liveGames: () => number): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const acknowledgement = new Histogram({
    name: 'wheelhouse_acknowledge_seconds',
    help: 'Time from an interaction’s arrival until Discord took its first response',
    buckets: [0.005, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });
  const errors = new Counter({
    name: 'wheelhouse_errors_total',
    help: 'Errors, by code',
    labelNames: ['code'],
    registers,
  });
  const games: Gauge = new Gauge({
    name: 'wheelhouse_live_games',
    help: 'Games in play in this process',
    registers,
    collect: () => games.set(liveGames()),
  });
  return {
    serve: (host, port, health) => serve(registry, host, port, health),
    acknowledged: (ms) => acknowledgement.observe(ms / 1000),
    failed: (error) =>
      errors.inc({ code: error instanceof Error ? String('code' in error ? error.code : error.name) : 'unknown' }),
  };
}

async function serve(
  registry: Registry,
  host: string,
  port: number,
  health: () => Promise<Health>,
): Promise<() => void> {
  collectDefaultMetrics({ register: registry });
  const server = createServer(async (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/metrics') {
      response.writeHead(200, { 'content-type': registry.contentType }).end(await registry.metrics());
    } else if (path === '/health') {
      const state = await health();
      response
        .writeHead(state.gateway && state.database ? 200 : 503, { 'content-type': 'application/json' })
        .end(JSON.stringify(state));
    } else {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Try /metrics or /health.\n');
    }
  });
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new StartError(
      `Cannot serve metrics (${messageOf(error)}): set METRICS_PORT to a free port, and METRICS_HOST to an address of this machine.`,
    );
  });
  return () => server.close().closeAllConnections();
}

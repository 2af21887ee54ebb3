import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { userPayload, wholeServerPayload } from './payloads.ts';
import { Session } from './session.ts';
import type { State } from './state.ts';

const Op = { heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
/** Presence, voice state and member requests, which need no answer here. */
const IGNORED_OPS = [3, 4, 8];
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const IDENTIFY_GAP_MS = 5000;
const MOST_SERVERS_PER_SHARD = 2500;

const frame = z.object({ op: z.int(), d: z.unknown() });
const identify = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

export interface GatewayStatus {
  /** The `[id, count]` of each connected session. */
  shards: (readonly [number, number])[];
  identifies: number;
  resumes: number;
  /** Logins refused for coming too fast. */
  tooFast: number;
}

export class Gateway {
  readonly #state: State;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  readonly #sessions = new Map<string, Session>();
  readonly #lastIdentify = new Map<number, number>();
  readonly #counts = { identifies: 0, resumes: 0, tooFast: 0 };
  /** The lines that drop every packet, with the session that each carried. */
  readonly #silent = new Map<WebSocket, string>();
  #refusingUntil = 0;

  constructor(state: State) {
    this.#state = state;
  }

  get url(): string {
    return this.#state.origin.replace('http', 'ws');
  }

  get status(): GatewayStatus {
    const connected = [...this.#sessions.values()].filter((session) => session.socket);
    return { shards: connected.map((session) => session.shard), ...this.#counts };
  }

  /** The answer to `GET /gateway/bot`. */
  describe(): object {
    const { shards, sessionStarts, maxConcurrency } = this.#state.options;
    const remaining = Math.max(0, sessionStarts - this.#counts.identifies);
    const limit = { total: 1000, remaining, reset_after: 86_400_000, max_concurrency: maxConcurrency };
    return { url: this.url, shards, session_start_limit: limit };
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (performance.now() >= this.#refusingUntil) {
      this.#server.handleUpgrade(request, stream, head, (socket) => this.#greet(socket));
      return;
    }
    stream.on('error', () => stream.destroy());
    stream.end('HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n');
  }

  dispatch(event: string, serverId: string | undefined, payload: () => object): boolean {
    if (!this.#carries(event, serverId)) return false;
    let json: string | undefined;
    let live = 0;
    for (const [id, session] of this.#sessions) {
      if (!session.wants(event, serverId)) continue;
      json ??= JSON.stringify(payload());
      session.send(event, json);
      if (session.socket) live++;
      else if (session.lost) this.#sessions.delete(id);
    }
    return live === 1;
  }

  /** Without a code the connection just breaks, as when a cable is pulled. */
  drop({ resumable = true, code, shard }: { resumable?: boolean; code?: number; shard?: number }): void {
    for (const [id, session] of this.#sessions) {
      if (shard !== undefined && session.shard[0] !== shard) continue;
      if (code === undefined) session.socket?.terminate();
      else session.socket?.close(code);
      session.socket = undefined;
      if (!resumable) this.#sessions.delete(id);
    }
    this.#excuseUnanswered();
  }

  /** The open connections stay open, and carry nothing either way. */
  silence(shard?: number): void {
    for (const [id, session] of this.#sessions) {
      if (!session.socket || (shard !== undefined && session.shard[0] !== shard)) continue;
      this.#silent.set(session.socket, id);
      session.socket.pause();
      session.socket = undefined;
    }
    this.#excuseUnanswered();
  }

  /** A line that the bot has not replaced delivers what was held up, as TCP would. */
  endSilence(): void {
    for (const [socket, id] of this.#silent) {
      const session = this.#sessions.get(id);
      if (session && !session.socket) {
        session.catchUp(socket);
        socket.resume();
      } else socket.terminate();
    }
    this.#silent.clear();
  }

  refuse(ms: number): void {
    this.#refusingUntil = performance.now() + ms;
  }

  close(): void {
    for (const socket of this.#server.clients) socket.terminate();
    this.#server.close();
  }

  #carries(event: string, serverId: string | undefined): boolean {
    const { application, servers } = this.#state;
    if (event === 'INTERACTION_CREATE') return !application.interactions_endpoint_url;
    return !serverId || event === 'GUILD_DELETE' || servers.get(serverId)?.bot === 'present';
  }

  /** An interaction in the air when the line broke may be replayed late. */
  #excuseUnanswered(): void {
    for (const interaction of this.#state.interactions.values()) if (interaction.settle) interaction.disturbed = true;
  }

  #greet(socket: WebSocket): void {
    const { heartbeatMs } = this.#state.options;
    const timeOut = (): unknown =>
      this.#silent.has(socket) ? pulse.refresh() : socket.close(4009, 'Session timed out.');
    const pulse = setTimeout(timeOut, heartbeatMs * 1.5 + 1000).unref();
    let minute = { since: performance.now(), sends: 0 };
    socket.on('message', (raw) => {
      if (performance.now() - minute.since > 60_000) minute = { since: performance.now(), sends: 0 };
      if (++minute.sends > 120) return socket.close(4008, 'Rate limited.');
      try {
        const { op, d } = frame.parse(JSON.parse(String(raw)));
        if (op === Op.heartbeat) pulse.refresh();
        this.#receive(socket, op, d);
      } catch {
        socket.close(4002, 'Error while decoding payload.');
      }
      this.#state.watchers.recheck();
    });
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      clearTimeout(pulse);
      this.#silent.delete(socket);
      for (const [id, session] of this.#sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code === 1000 || code === 1001) this.#sessions.delete(id);
        this.#excuseUnanswered();
      }
      this.#state.watchers.recheck();
    });
    socket.send(JSON.stringify({ op: Op.hello, d: { heartbeat_interval: heartbeatMs } }));
  }

  #receive(socket: WebSocket, op: number, data: unknown): void {
    const known = [...this.#sessions.values()].some((session) => session.socket === socket);
    if (op === Op.heartbeat) socket.send(JSON.stringify({ op: Op.heartbeatAck }));
    else if (known && (op === Op.identify || op === Op.resume)) socket.close(4005, 'Already authenticated.');
    else if (op === Op.identify) this.#identify(socket, identify.parse(data));
    else if (op === Op.resume) this.#resume(socket, resume.parse(data));
    else if (!IGNORED_OPS.includes(op)) socket.close(4001, 'Unknown opcode.');
    else if (!known) socket.close(4003, 'Not authenticated.');
  }

  #objection({ token, intents, shard: [id, count] }: z.infer<typeof identify>): [number, string] | undefined {
    const { options, servers } = this.#state;
    if (this.#counts.identifies >= options.sessionStarts) options.token = randomUUID();
    if (token.replace(/^Bot /, '') !== options.token) return [4004, 'Authentication failed.'];
    if (id < 0 || id >= count) return [4010, 'Invalid shard.'];
    if (servers.size / count > MOST_SERVERS_PER_SHARD) return [4011, 'Sharding required.'];
    if (intents < 0 || intents >= 2 ** 26) return [4013, 'Invalid intent(s).'];
    return intents & PRIVILEGED_INTENTS ? [4014, 'Disallowed intent(s).'] : undefined;
  }

  #tooFast(shard: number): boolean {
    const { identifyPace, maxConcurrency } = this.#state.options;
    const bucket = shard % maxConcurrency;
    if (identifyPace && performance.now() - (this.#lastIdentify.get(bucket) ?? -Infinity) < IDENTIFY_GAP_MS)
      return true;
    this.#lastIdentify.set(bucket, performance.now());
    return false;
  }

  #identify(socket: WebSocket, login: z.infer<typeof identify>): void {
    const objection = this.#objection(login);
    if (objection) socket.close(...objection);
    else if (this.#tooFast(login.shard[0])) {
      this.#counts.tooFast++;
      socket.send(JSON.stringify({ op: Op.invalidSession, d: false }));
    } else this.#open(new Session(socket, login.shard, login.intents));
  }

  #open(session: Session): void {
    const state = this.#state;
    const id = randomUUID();
    this.#sessions.set(id, session);
    this.#counts.identifies++;
    const homes = [...state.servers.values()].filter(
      ({ bot, server }) => (bot === 'present' || bot === 'outage') && session.holds(server.id),
    );
    const ready = {
      v: 10,
      user: userPayload(state.bot),
      guilds: homes.map(({ server }) => ({ id: server.id, unavailable: true })),
      session_id: id,
      resume_gateway_url: this.url,
      shard: session.shard,
      application: { id: state.bot.id, flags: 0 },
    };
    session.send('READY', JSON.stringify(ready));
    for (const home of homes) {
      if (home.bot !== 'present' || !session.wants('GUILD_CREATE', home.server.id)) continue;
      session.send('GUILD_CREATE', JSON.stringify({ ...wholeServerPayload(state, home), unavailable: false }));
    }
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resume>): void {
    const session = this.#sessions.get(session_id);
    if (token.replace(/^Bot /, '') !== this.#state.options.token) socket.close(4004, 'Authentication failed.');
    else if (session?.canResume(seq)) {
      this.#counts.resumes++;
      session.resume(socket, seq);
    } else socket.send(JSON.stringify({ op: Op.invalidSession, d: false }));
  }
}

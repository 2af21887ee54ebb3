import type { WebSocket } from 'ws';
import { shardOf } from './snowflakes.ts';

const REPLAY_LIMIT = 2000;
const Intent = { guilds: 1, guildMessages: 512, directMessages: 4096 };

function intentFor(event: string, serverId: string | undefined): number {
  if (event === 'INTERACTION_CREATE') return 0;
  if (!event.startsWith('MESSAGE_')) return Intent.guilds;
  return serverId ? Intent.guildMessages : Intent.directMessages;
}

/** One login. It outlives its socket, and keeps recent events for the bot to resume from. */
export class Session {
  readonly shard: readonly [id: number, count: number];
  readonly #intents: number;
  socket: WebSocket | undefined;
  #sequence = 0;
  #sentLive = 0;
  readonly #frames = new Map<number, string>();

  constructor(socket: WebSocket, shard: readonly [number, number], intents: number) {
    this.socket = socket;
    this.shard = shard;
    this.#intents = intents;
  }

  /** It has missed more than can be replayed. */
  get lost(): boolean {
    return this.#sequence - this.#sentLive > REPLAY_LIMIT;
  }

  holds(serverId: string | undefined): boolean {
    return shardOf(serverId, this.shard[1]) === this.shard[0];
  }

  wants(event: string, serverId: string | undefined): boolean {
    const intent = intentFor(event, serverId);
    return (this.#intents & intent) === intent && this.holds(serverId);
  }

  send(event: string, json: string): void {
    const frame = `{"op":0,"s":${++this.#sequence},"t":"${event}","d":${json}}`;
    this.#frames.set(this.#sequence, frame);
    this.#frames.delete(this.#sequence - REPLAY_LIMIT);
    if (!this.socket) return;
    this.socket.send(frame);
    this.#sentLive = this.#sequence;
  }

  /** Sends what a silent line held up. */
  catchUp(socket: WebSocket): void {
    this.socket = socket;
    for (const [at, frame] of this.#frames) if (at > this.#sentLive) socket.send(frame);
    this.#sentLive = this.#sequence;
  }

  canResume(sequence: number): boolean {
    return sequence === this.#sequence || this.#frames.has(sequence + 1);
  }

  resume(socket: WebSocket, sequence: number): void {
    this.socket?.terminate();
    this.socket = socket;
    for (const [at, frame] of this.#frames) if (at > sequence) socket.send(frame);
    this.send('RESUMED', '{}');
  }
}

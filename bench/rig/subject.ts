import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { StandIn } from '../../src/standin/index.ts';

export interface Usage {
  cpuMs: number;
  rssMb: number;
  heapMb: number;
}

/** A bot under measurement, in a process of its own. */
export interface Subject {
  /** From its launch until it could be played. */
  startMs: number;
  /** The warnings and errors that it has logged. */
  complaints: string[];
  usage(options?: { collect: boolean }): Promise<Usage>;
  stop(): Promise<void>;
}

const PROGRAMS = { wheelhouse: '../../bin/wheelhouse.js', floor: 'floor.ts', peer: 'peer.ts' };

/** With `PROFILE` set to a folder, each process leaves a CPU profile there. */
export async function launch(
  name: keyof typeof PROGRAMS,
  discord: StandIn,
  settings: Record<string, string> = {},
): Promise<Subject> {
  const began = performance.now();
  const { PROFILE } = process.env;
  const child = fork(new URL(PROGRAMS[name], import.meta.url), ['bot'], {
    // Away from any .env of the checkout's.
    cwd: scratchFolder(),
    env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: 'warn', ...settings },
    execArgv: [
      '--expose-gc',
      `--import=${import.meta.resolve('./meter.js')}`,
      ...(name === 'wheelhouse' ? [] : [`--import=${import.meta.resolve('tsx')}`]),
      ...(PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${PROFILE}`] : []),
    ],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const complaints: string[] = [];
  const running = new Promise<boolean>((resolve) => {
    if (!child.stdout) return;
    createInterface(child.stdout).on('line', (line) => (line.startsWith('{') ? complaints.push(line) : resolve(true)));
  });
  if ((await Promise.race([running, exited])) !== true) throw new Error(`${name} did not start`);
  return {
    startMs: performance.now() - began,
    complaints,
    async usage(options = { collect: false }) {
      child.send(options);
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.disconnect();
      await exited;
    },
  };
}

let scratch: string | undefined;

/** An empty folder, removed when the benchmark ends. */
export function scratchFolder(): string {
  if (!scratch) {
    const root = mkdtempSync(join(tmpdir(), 'wheelhouse-bench-'));
    process.on('exit', () => rmSync(root, { recursive: true, force: true }));
    scratch = root;
  }
  return mkdtempSync(join(scratch, 'run-'));
}

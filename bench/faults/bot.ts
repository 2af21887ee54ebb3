import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Orders } from './launcher.ts';
import { ANSWER_WORD } from './phrases.ts';
import type { Report } from './report.ts';
import { botTime, type Warp } from './time.ts';

const PROGRAMMING_ERROR = /"type":"(Type|Range|Reference|Syntax)Error"/;

/** The bot's process, life after life. The next is loaded while this one runs, to save time. */
export class BotProcess {
  readonly #program: string;
  readonly #env: Orders['env'];
  readonly #report: Report;
  /** Whatever no log line may hold. */
  readonly secrets = new Set<string>();
  #warp: Warp = { real: Date.now(), bot: Date.UTC(2026, 0, 14, 12) };
  #running: ChildProcess | null = null;
  #spare: ChildProcess;

  constructor(program: string, env: Orders['env'], report: Report) {
    this.#program = program;
    this.#env = env;
    this.#report = report;
    this.#spare = this.#load();
  }

  now(): number {
    return botTime(this.#warp);
  }

  async start(seed: number[], awayMs: number): Promise<void> {
    const child = this.#spare;
    this.#running = child;
    this.#warp = { real: Date.now(), bot: this.now() + awayMs };
    child.send({ env: this.#env, warp: this.#warp, seed } satisfies Orders);
    await once(child, 'message', { signal: AbortSignal.timeout(60_000) });
    this.#spare = this.#load();
  }

  async kill(): Promise<void> {
    await end(this.#running);
  }

  async close(): Promise<void> {
    await Promise.all([end(this.#running), end(this.#spare)]);
  }

  #load(): ChildProcess {
    const child = fork(this.#program, { execArgv: [], silent: true });
    let lastWords = '';
    child.stderr?.on('data', (chunk) => {
      lastWords = (lastWords + chunk).slice(-2000);
    });
    for (const input of [child.stdout, child.stderr]) {
      if (input) createInterface({ input }).on('line', (line) => this.#read(line));
    }
    child.on('close', (code) => {
      if (!child.killed) this.#report.fail('died', `The bot ended by itself with code ${code}: ${lastWords}`);
    });
    return child;
  }

  #read(line: string): void {
    this.#report.saw('log lines');
    if (ANSWER_WORD.test(line) || [...this.secrets].some((secret) => line.includes(secret)))
      this.#report.fail('leak', `A log line holds a token or an answer: ${line}`);
    if (PROGRAMMING_ERROR.test(line)) this.#report.fail('bug', line);
  }
}

async function end(child: ChildProcess | null): Promise<void> {
  if (child?.kill('SIGKILL')) await once(child, 'exit');
}

import { Readable } from 'node:stream';
import { format } from 'node:util';
import { vi } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { scratchFolder } from './folders.ts';

/** Runs a `wheelhouse` program that ends by itself. In this process, since a new one takes seconds to start. */
export async function runHere(words, { env = {}, input = '', cwd = scratchFolder() } = {}) {
  const output = { stdout: '', stderr: '' };
  const into =
    (stream) =>
    (...parts) => {
      output[stream] += `${format(...parts)}\n`;
    };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(into('stdout')),
    vi.spyOn(console, 'error').mockImplementation(into('stderr')),
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input])),
  ];
  const before = { env: process.env, cwd: process.cwd() };
  process.env = { PATH: process.env.PATH, ...env };
  process.chdir(cwd);
  try {
    return { code: await main(words), ...output };
  } finally {
    process.env = before.env;
    process.chdir(before.cwd);
    for (const spy of spies) spy.mockRestore();
  }
}

#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// The TypeScript runs as it is, so there is no build step to fail. A tsconfig in the working folder is not ours.
register({ tsconfig: false });
const { main } = await import('../src/cli/main.ts');
const code = await main(process.argv.slice(2));

// Exits even if a library still holds a socket, but only once a pipe has taken all the output.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
process.exit(code);

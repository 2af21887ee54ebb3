#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
// Hundreds of modules, which cost far more memory if they pass through tsx's loader thread.
import 'kysely';
import { register } from 'tsx/esm/api';

// Left alone, V8 lets garbage grow to several times the live heap before it collects.
setFlagsFromString('--heap-growing-percent=40');
// With many moves in flight, V8 takes their objects for lasting ones, and puts them where they cost most to collect.
setFlagsFromString('--no-allocation-site-pretenuring');

// The TypeScript runs as it is, so there is no build step to fail. A tsconfig in the working folder is not ours.
register({ tsconfig: false });
const { main } = await import('../src/cli/main.ts');
const code = await main(process.argv.slice(2));

// Exits even if a library still holds a socket, but only once a pipe has taken all the output.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
process.exit(code);

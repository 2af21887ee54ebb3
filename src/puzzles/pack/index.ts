// Heavy, and slow to load: the bot runs these in the worker.
export { readPack } from './read.ts';
export { writePack } from './write.ts';

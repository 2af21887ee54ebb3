export { PACK_LIMITS } from './limits.ts';
export type { PackRefusal, Skipped, SkipReason } from './problems.ts';
export { type Pack, readPack } from './read.ts';
export { writePack } from './write.ts';

import type { Step } from './step.ts';
export const PACK_STEPS: readonly Step[] = [];

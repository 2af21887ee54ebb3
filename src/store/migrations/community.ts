import type { Step } from './step.ts';
export const COMMUNITY_STEPS: readonly Step[] = [];

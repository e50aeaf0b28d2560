import type { Mode } from '../trace/prediction.ts';

/** The ways to ask a model, as the page offers them and as recordings keep them. */
export const WAYS = {
  trace: { mode: 'trace', reasoning: false },
  steps: { mode: 'steps', reasoning: false },
  output: { mode: 'output', reasoning: false },
  reasoning: { mode: 'output', reasoning: true },
} as const satisfies Record<string, { mode: Mode; reasoning: boolean }>;

export type Way = keyof typeof WAYS;
export const ALL_WAYS = Object.keys(WAYS) as Way[];

export const wayOf = ({ mode, reasoning }: { mode: Mode; reasoning: boolean }): Way =>
  mode === 'output' && reasoning ? 'reasoning' : mode;

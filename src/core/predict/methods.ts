import type { Mode } from '../trace/index.ts';

/** The methods of prediction that the page offers. Recordings store replies under these keys. */
export const METHODS = {
  trace: { mode: 'trace', reasoning: false },
  steps: { mode: 'steps', reasoning: false },
  output: { mode: 'output', reasoning: false },
  reasoning: { mode: 'output', reasoning: true },
} as const satisfies Record<string, { mode: Mode; reasoning: boolean }>;

export type PredictionMethod = keyof typeof METHODS;
export const ALL_METHODS = Object.keys(METHODS) as PredictionMethod[];

export function methodOf(options: { mode: Mode; reasoning: boolean }): PredictionMethod {
  return options.mode === 'output' && options.reasoning ? 'reasoning' : options.mode;
}

/** The part of a prediction that the built-in model can't make, if there is one. */
export const generalTaskIn = ({ reasoning }: { readonly reasoning?: boolean }) =>
  reasoning ? 'Reasoning aloud' : undefined;

import type { Choice } from '../../model/choice.ts';
import type { Gpu } from '../../model/gpu.ts';
import type { ModelState } from './model-session.svelte.ts';

/** Where a model can run: the dialog's pages. */
export const PLACES = { gpu: 'On the GPU', cpu: 'On the CPU', server: 'On a server' };

export type Place = keyof typeof PLACES;

const PLACE_OF: Record<Choice['kind'], Place> = {
  gpu: 'gpu',
  hosted: 'gpu',
  cpu: 'cpu',
  served: 'cpu',
  file: 'cpu',
  endpoint: 'server',
};

/** The dialog opens at the current model, else the remembered one, else the best that works. */
export function firstPlace(state: ModelState, remembered: Choice | undefined, gpu: Gpu): Place {
  const choice = state.kind === 'idle' ? remembered : state.source.choice;
  const place = choice ? PLACE_OF[choice.kind] : 'gpu';
  return place === 'gpu' && !gpu.usable ? 'cpu' : place;
}

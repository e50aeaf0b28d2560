import { compare } from '../trace/compare/compare.ts';
import type { Comparison } from '../trace/compare/comparison.ts';
import { marksOf, type Marks } from '../trace/compare/marks.ts';
import { outputMarks } from '../trace/compare/output-marks.ts';
import type { Prediction } from '../trace/prediction.ts';
import type { Projection } from '../trace/projection/project.ts';
import { findFollowOns } from './follow-on.ts';

/** Whoever is held against Python. `belief` is a version of it that is wrong in one way. */
export type Party = 'learner' | 'model' | 'belief';

/** Where a prediction came from, if it was not made just now. Nobody vouches for a `shared` one. */
export type Origin = 'recorded' | 'shared';

/** One party's prediction, judged, with all that it takes to show it. */
export interface Opinion<Said extends Prediction = Prediction> {
  readonly party: Party;
  readonly prediction: Said;
  readonly origin?: Origin;
  readonly comparison: Comparison;
  readonly marks: Marks;
  readonly followOns: ReadonlyMap<number, number>;
}

export function judge<Said extends Prediction>(
  party: Party,
  real: Projection,
  prediction: Said,
  origin?: Origin,
): Opinion<Said> {
  const comparison = compare(real, prediction);
  const marks =
    comparison.mode === 'output' ? outputMarks(real, prediction, comparison) : marksOf(comparison);
  const followOns = findFollowOns(comparison, real);
  return { party, prediction, origin, comparison, marks, followOns };
}

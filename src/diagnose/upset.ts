import {
  isMistake,
  type Comparison,
  type Divergence,
  type Match,
} from '../trace/compare/comparison.ts';
import { parsePlace } from '../trace/literal/place.ts';
import { effectsOf } from '../trace/projection/effects.ts';
import type { Trace } from '../trace/trace.ts';

/** `xs` for `xs`, `xs[0]` or `xs.size`. */
export const variableIn = (place: string): string[] => {
  const name = parsePlace(place)?.name;
  return name === undefined ? [] : [name];
};

/** The names that a wrong turn changes when it shouldn't, or fails to change. */
export function namesOnWrongTurn({ row, predicted }: Match): string[] {
  if (row) return effectsOf(row).changes.map(({ name }) => name);
  return predicted.flatMap(({ changes }) => Object.keys(changes).flatMap(variableIn));
}

/** The variables that the first divergence leaves with a value other than Python's. */
export function namesUpset({ matches }: Comparison, { differences }: Divergence): Set<string> {
  const names = differences.flatMap((each) => ('name' in each ? variableIn(each.name) : []));
  const start = matches.findIndex(isMistake);
  for (const match of start < 0 ? [] : matches.slice(start)) {
    if (match.status === 'skipped' || match.status === 'extra') {
      names.push(...namesOnWrongTurn(match));
    } else if (match.predicted.length > 0) break;
  }
  return new Set(names);
}

/** Tells apart variables of the same name: the one that a step sees is its frame's, or a global. */
export function variableAt(trace: Trace, step: number, name: string): string {
  const { frames } = trace.stateAt(step);
  const top = frames.at(-1);
  return `${(top?.variables.has(name) ? top : frames[0])?.id} ${name}`;
}

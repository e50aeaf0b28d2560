import type { Outline } from '../outline.ts';
import { UNFINISHED } from '../prediction.ts';
import type { Trace } from '../trace.ts';
import { assignRoles } from './roles.ts';
import type { Row } from './row.ts';
import { Table } from './table.ts';
import { findUnknown, type Unknown } from './unknown.ts';

/** The real trace as a person would draw it. Prompts and comparison both work from this. */
export interface Projection {
  readonly trace: Trace;
  readonly outline: Outline;
  readonly rows: readonly Row[];
  /** How many of the trace's steps the rows cover. */
  readonly covered: number;
  /** The run came to an end of its own, and the rows cover all of it. */
  readonly isWhole: boolean;
  readonly unknown: Unknown;
}

/** No model writes this many steps, and what lies beyond is not judged. */
export const HORIZON = 20_000;

export function project(trace: Trace, outline: Outline): Projection {
  const covered = Math.min(trace.length, HORIZON);
  const table = new Table(outline);
  for (let index = 0; index < covered; index++)
    table.add(Object.assign(trace.step(index), { index }));
  if (covered === trace.length) table.finish(covered - 1);
  assignRoles(table.rows);
  const isWhole = covered === trace.length && !UNFINISHED.has(trace.outcome.kind);
  return {
    trace,
    outline,
    rows: table.rows,
    covered,
    isWhole,
    unknown: findUnknown(table.rows, outline),
  };
}

// Ordinary traces of a pair of programs, on the input that makes one of them fail.
import { Listing } from '../../src/core/predict/builtin/listing.ts';
import { trueRows } from '../../src/core/predict/builtin/rows.ts';
import type { Runtime } from '../../src/core/run/index.ts';
import type { Twin } from './pairs.ts';

/** The function's `def` and its assumption. */
const HEADING_LINES = 2;

async function runOn(runtime: Runtime, { source, name, variable }: Twin, input: number) {
  const run = await runtime.run({ source: `${source}${name}(${input})\n`, expressions: true });
  const listing = new Listing(run.outline);
  const [definition] = listing.statements;
  const rows = trueRows(run, listing).filter(
    (row) => Number(/^@(\d+)/.exec(row)?.[1]) > HEADING_LINES,
  );
  const given = listing.shorthand.write(`${variable}=${input}`);
  return {
    fails: run.trace.outcome.kind === 'exception',
    text: `${definition && listing.head(definition)}\t⇒${given}\n${rows.join('')}`,
  };
}

/**
 * The input is an end of the failing program's range if one fails, since a model can learn to try
 * those, and otherwise the solver's. Each twin runs on the nearest input that it allows, so that
 * the choice of input doesn't give the verdict away.
 */
export async function runsOf(
  runtime: Runtime,
  twins: readonly Twin[],
  failing: Twin,
  counterexample: number,
): Promise<string[]> {
  const ends = [failing.least, failing.most];
  const atEnds = await Promise.all(ends.map((end) => runOn(runtime, failing, end)));
  const input = ends.find((_, at) => atEnds[at]?.fails) ?? counterexample;
  const runs = twins.map((twin) =>
    runOn(runtime, twin, Math.min(Math.max(input, twin.least), twin.most)),
  );
  return (await Promise.all(runs)).map(({ text }) => text);
}

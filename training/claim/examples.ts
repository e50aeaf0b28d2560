// The programs of the test of the training claim, labelled by the solver, in the built-in model's
// notation.
import { openVerifier } from '#verifier';
import { Listing } from '../../src/core/predict/builtin/listing.ts';
import { Random } from '../../src/core/programs/index.ts';
import type { Runtime } from '../../src/core/run/index.ts';
import { outline } from '../../src/core/syntax/index.ts';
import { symbolicSteps } from '../../src/features/verify/report/symbolic-trace.ts';
import type { Path } from '../../src/features/verify/search/messages.ts';
import { endsUnder } from '../../src/features/verify/search/tree.ts';
import { bundled } from '../../src/study/datasets/node.ts';
import { drawPair, SEEN_KINDS, UNSEEN_KINDS, type Hazard, type Kind } from './pairs.ts';

export interface Example {
  /** `train`, or the test that it belongs to. */
  readonly part: string;
  readonly pair: string;
  readonly prompt: string;
  readonly violates: boolean;
  /** For training: a symbolic trace, without and with its constraints. */
  readonly values?: string;
  readonly constraints?: string;
}

const TAUGHT: readonly Hazard[] = ['division', 'assertion'];

/** `share` is the part's number of pairs for each pair to train on. Tests are drawn first. */
const PARTS: Record<string, { kinds: readonly Kind[]; hazards: readonly Hazard[]; share: number }> =
  {
    seen: { kinds: SEEN_KINDS, hazards: TAUGHT, share: 0.1 },
    unseen: { kinds: UNSEEN_KINDS, hazards: TAUGHT, share: 0.1 },
    withheld: { kinds: SEEN_KINDS, hazards: ['index'], share: 0.1 },
    train: { kinds: SEEN_KINDS, hazards: TAUGHT, share: 1 },
  };

/** No program comes twice, even under other names. */
export async function* generated(runtime: Runtime, pairs: number): AsyncGenerator<Example> {
  const random = new Random(0);
  const used = new Set<string>();
  for (const [part, { kinds, hazards, share }] of Object.entries(PARTS)) {
    for (let made = 0; made < pairs * share;) {
      const pair = drawPair(random, random.pick(kinds), random.pick(hazards));
      if (!pair || pair.shapes.some((shape) => used.has(shape))) continue;
      for (const shape of pair.shapes) used.add(shape);
      const first = await labelled(runtime, pair.sources[0], part === 'train');
      const second = await labelled(runtime, pair.sources[1], part === 'train');
      if (!first || !second || first.violates === second.violates) continue;
      made++;
      yield* [first, second].map((each) => ({ part, pair: `${part} ${made}`, ...each }));
    }
  }
}

/** The data set `safety`, but for the pairs that need a range of integers to be stated. */
export async function* written(runtime: Runtime): AsyncGenerator<Example> {
  for (const { code, family = '', label } of (await bundled('safety')).items) {
    if (!label || label.range) continue;
    const prompt = (await listingOf(runtime, code)).prompt({});
    yield { part: 'safety', pair: family, prompt, violates: label.verdict === 'violates' };
  }
}

const listingOf = async (runtime: Runtime, source: string) =>
  new Listing(outline(await runtime.parser(), source));

async function labelled(runtime: Runtime, source: string, withTraces: boolean) {
  const verifier = runtime.resource(openVerifier);
  const result = await verifier.verify(source);
  if (result.verdict === 'unknown') return undefined;
  const listing = await listingOf(runtime, source);
  const example = { prompt: listing.prompt({}), violates: result.verdict === 'violates' };
  if (!withTraces) return example;
  // The trace is of the path that fails or, if none does, of the longest.
  const leaves =
    result.verdict === 'violates'
      ? [result.counterexample]
      : endsUnder(result.tree).flatMap(({ leaf }) => leaf ?? []);
  const paths = await Promise.all(leaves.map(({ numbers }) => verifier.follow(source, numbers)));
  const path = paths.reduce((a, b) => (b.states.length > a.states.length ? b : a));
  const [values, constraints] = [false, true].map((each) => traceText(listing, path, each));
  return { ...example, values, constraints };
}

/** Constraints take the place of a row's working, and the input that meets them comes last. */
function traceText(listing: Listing, path: Path, withConstraints: boolean): string {
  const write = (texts: string[]) => texts.map((text) => listing.shorthand.write(text)).join(';');
  const rows = symbolicSteps(path).map(({ line, changes, decisions }) => {
    const statement = listing.statements.find((each) => each.line === line);
    const working = withConstraints ? write(decisions.map(({ text }) => text)) : '';
    const effects = write(Object.entries(changes).map((change) => change.join('=')));
    return `${statement && listing.head(statement)}\t${working}⇒${effects}`;
  });
  const { ending, inputs } = path;
  const raised = ending.kind === 'violation' ? ` raises ${ending.message.split(/\W/)[0]}` : '';
  const solved = withConstraints ? ` inputs${inputs.map(({ value }) => value).join()}\n` : '';
  return `${rows.join('\n')}${raised}\n${solved}`;
}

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
import type { Verification } from '../../src/features/verify/search/verification.ts';
import { bundled } from '../../src/study/datasets/node.ts';
import { drawPair, SEEN_KINDS, UNSEEN_KINDS, type Hazard, type Kind, type Twin } from './pairs.ts';
import { runsOf } from './runs.ts';

export interface Example {
  /** `train`, or the test that it belongs to. */
  readonly part: string;
  readonly pair: string;
  readonly prompt: string;
  readonly violates: boolean;
  /** For training: a symbolic trace, without and with its constraints. */
  readonly values?: string;
  readonly constraints?: string;
  /** For training: an ordinary trace of one input. */
  readonly run?: string;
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
      const twins = drawPair(random, random.pick(kinds), random.pick(hazards));
      if (!twins || twins.some(({ shape }) => used.has(shape))) continue;
      for (const { shape } of twins) used.add(shape);
      const pair = await labelledPair(runtime, twins, part === 'train');
      if (!pair) continue;
      made++;
      yield* pair.map((each) => ({ part, pair: `${part} ${made}`, ...each }));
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

/** Undefined unless the solver finds that one twin can fail, and proves that the other can't. */
async function labelledPair(runtime: Runtime, twins: readonly Twin[], withTraces: boolean) {
  const verifier = runtime.resource(openVerifier);
  const checked = [];
  for (const twin of twins) checked.push({ twin, result: await verifier.verify(twin.source) });
  const failing = checked.find(({ result }) => result.verdict === 'violates');
  if (failing?.result.verdict !== 'violates') return undefined;
  if (!checked.some(({ result }) => result.verdict === 'holds')) return undefined;
  const input = Number(failing.result.counterexample.inputs[0]?.value);
  const runs = withTraces ? await runsOf(runtime, twins, failing.twin, input) : [];
  const examples = [];
  for (const [at, { twin, result }] of checked.entries()) {
    const listing = await listingOf(runtime, twin.source);
    const path = withTraces && (await tracedPath(runtime, twin.source, result));
    const [values, constraints] = path
      ? [false, true].map((it) => traceText(listing, path, it))
      : [];
    const violates = twin === failing.twin;
    examples.push({ prompt: listing.prompt({}), violates, values, constraints, run: runs[at] });
  }
  return examples;
}

/** The path that fails or, if none does, the longest. */
async function tracedPath(runtime: Runtime, source: string, result: Verification): Promise<Path> {
  const verifier = runtime.resource(openVerifier);
  const leaves =
    result.verdict === 'violates'
      ? [result.counterexample]
      : endsUnder(result.tree).flatMap(({ leaf }) => leaf ?? []);
  const paths = await Promise.all(leaves.map(({ numbers }) => verifier.follow(source, numbers)));
  return paths.reduce((a, b) => (b.states.length > a.states.length ? b : a));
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

// Checks a learner's program: each test is run on it and on the teacher's, and the two must agree.
import { sameOutput } from '../../core/compare/index.ts';
import type { JudgedPrediction } from '../../core/diagnose/index.ts';
import type { Program, RunOptions } from '../../core/python/index.ts';
import type { Run, Runtime } from '../../core/run/index.ts';
import { outline } from '../../core/syntax/index.ts';
import {
  describeOutcome,
  splitLines,
  statementAt,
  trimLineEnds,
  type Trace,
} from '../../core/trace/index.ts';
import { sameValue, tokenize } from '../../core/values/index.ts';
import type { Task } from '../format/lesson.ts';
import { TASK_LIMITS } from './task-runs.ts';

/** `output` runs the program as it is, and `given` with other starting values. */
export interface Test {
  readonly kind: 'output' | 'input' | 'given' | 'call' | 'fool';
  readonly text: string;
  /** In the lesson's text. */
  readonly line: number;
}

/** What one run of a test came to. Prompts don't count as printed. */
export interface Observed {
  readonly run: Run;
  readonly printed: string;
  /** The value of a call. */
  readonly value?: string;
  /** The class of an exception that the test itself met. */
  readonly raises?: string;
  /** Whether that came from the test's own line, which the learner's editor doesn't show. */
  readonly isInTest?: boolean;
  /** Why the test could not be run to its end. */
  readonly fault?: string;
}

export interface TestResult {
  readonly test: Test;
  readonly passed: boolean;
  readonly wanted: Observed;
  readonly got: Observed;
  /** For the kind `fool`: the model's trace of the answer. */
  readonly model?: JudgedPrediction;
}

const KINDS_BY_TEXT = new Map([
  ['output', 'output'],
  ['fool the model', 'fool'],
]);

export function testsOf({ tests, line }: Pick<Task, 'tests' | 'line'>): Test[] {
  const written = splitLines(tests?.text ?? '').flatMap((each, at): Test | [] => {
    const [, word, text = each.trim()] = /^\s*(input|given)\s*: ?(.*)$/i.exec(each) ?? [];
    if (!word && /^(#|$)/.test(text)) return [];
    const kind = word?.toLowerCase() ?? KINDS_BY_TEXT.get(text.toLowerCase()) ?? 'call';
    return { kind: kind as Test['kind'], text, line: (tests?.line ?? 0) + at + 1 };
  });
  return written.length > 0 ? written : [{ kind: 'output', text: 'output', line }];
}

/** Some words, and then some code.  */
export function describeTest({ kind, text }: Test): [words: string, code: string] {
  if (kind === 'output') return ['Run the program', ''];
  if (kind === 'fool') return ['The built-in model gets a step wrong', ''];
  if (kind === 'input') return ['Run it with the input', text.replaceAll('\\n', ' ⏎ ')];
  return [kind === 'given' ? 'Run it with' : 'Check', text];
}

/** Rejects if Python can't be loaded, or with the signal's reason. */
export async function runTests(
  runtime: Runtime,
  tests: readonly Test[],
  programs: { readonly solution: Program; readonly answer: Program },
  options: RunOptions = {},
): Promise<TestResult[]> {
  const results: TestResult[] = [];
  for (const test of tests) {
    const wanted = await observe(runtime, test, programs.solution, options);
    const got = await observe(runtime, test, programs.answer, options);
    const verdict =
      test.kind === 'fool' ? await fools(got, options) : { passed: agree(wanted, got) };
    results.push({ test, wanted, got, ...verdict });
    // The rest would fail in the same way, and perhaps slowly.
    if (/syntax-error|limit/.test(got.run.trace.outcome.kind)) break;
  }
  return results;
}

async function fools(got: Observed, { signal }: RunOptions) {
  const model = got.fault ?? (await (await import('./fool.ts')).askToBeFooled(got.run, signal));
  if (typeof model === 'string') return { passed: false, got: { ...got, fault: model } };
  return { passed: model.comparison.verdict === 'diverges', model };
}

function agree(wanted: Observed, got: Observed): boolean {
  if (got.fault || wanted.raises !== got.raises) return false;
  const isValueRight =
    !wanted.value || (!!got.value && sameValue(wanted.value, got.value, 'approximate'));
  return isValueRight && sameOutput(wanted.printed, got.printed);
}

export async function observe(
  runtime: Runtime,
  test: Test,
  program: Program,
  options: RunOptions = {},
): Promise<Observed> {
  const { fault, ...change } = await changeFor(runtime, test, program.source);
  const run = await runtime.run({ ...program, ...change, ...TASK_LIMITS }, options);
  options.signal?.throwIfAborted();
  const { trace } = run;
  const { outcome } = trace;
  const ownLines = test.kind === 'call' ? splitLines(program.source.trimEnd()).length : 0;
  const start = run.rows.find(({ visit }) => visit.statement.line > ownLines)?.at;
  const seen = { run, printed: printedIn(trace, start) };
  const hasEnded = /finished|exit|exception/.test(outcome.kind);
  if (!hasEnded || (test.kind === 'call' && start === undefined)) {
    return { ...seen, fault: whyUnfinished(trace) };
  }
  if (fault) return { ...seen, fault };
  if (outcome.kind === 'exception') {
    const isInTest = test.kind === 'call' && outcome.line > ownLines;
    return { ...seen, raises: outcome.type, isInTest };
  }
  if (test.kind !== 'call') return seen;
  return { ...seen, value: trace.valueAt(trace.length - 1, RESULT) ?? undefined };
}

function whyUnfinished(trace: Trace): string {
  const { outcome } = trace;
  if (outcome.kind === 'needs-input') {
    return 'It calls input() when this test has nothing to type in. Take that call out.';
  }
  const isEndless = outcome.kind === 'limit' && /steps|time|output/.test(outcome.limit);
  return (
    describeOutcome(trace) +
    (isEndless ? ' Look for a loop or a chain of calls that never ends.' : '')
  );
}

export function printedIn({ console }: Trace, from = 0): string {
  const pieces = console.filter(({ kind, step }) => kind === 'output' && step >= from);
  return trimLineEnds(pieces.map(({ text }) => text).join(''));
}

const RESULT = 'test_result';

async function changeFor(
  runtime: Runtime,
  { kind, text }: Test,
  source: string,
): Promise<Partial<Program> & { fault?: string }> {
  if (kind === 'output' || kind === 'fool') return {};
  if (kind === 'input') return { stdin: `${text.replaceAll('\\n', '\n')}\n` };
  const statements = statementsIn(text);
  if (kind === 'call') {
    const added = [...statements.slice(0, -1), `${RESULT} = ${statements.at(-1)}`].map(
      (line) => `${line}  # the test`,
    );
    return { source: `${source.trimEnd()}\n\n${added.join('\n')}\n` };
  }
  const shape = outline(await runtime.parser(), source);
  const lines = splitLines(source);
  for (const statement of statements) {
    const name = assignedBy(statement);
    const at = lines.findIndex((line) => name && assignedBy(line) === name);
    if (at < 0) {
      const fault = `The test changes the line that starts with “${name ?? statement} =”, and there is none.`;
      return { fault };
    }
    lines.fill('', at, statementAt(shape, at + 1)?.lastLine)[at] = statement;
  }
  return { source: `${lines.join('\n')}\n` };
}

const assignedBy = (line: string) => /^(\p{ID_Continue}+)\s*(?::[^=]+)?=(?!=)/u.exec(line)?.[1];

function statementsIn(text: string): string[] {
  const ends = tokenize(text).flatMap((token) => (token.text === ';' ? token.start : []));
  return [-1, ...ends].map((end, at) => text.slice(end + 1, ends[at]).trim()).filter(Boolean);
}

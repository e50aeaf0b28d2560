// Runs a program on its tests. The program may be a model's, so every run is under limits.
import type { Test } from '../../datasets/data-set.ts';
import { subjectFrom, type Bench, type Subject } from '../../experiment/subject.ts';
import { asScript, resultOf } from '../../programs/script.ts';
import type { Runner, RunOptions } from '../../python/runner.ts';
import { sameOutput, tidy } from '../../trace/compare/output.ts';
import { pythonEquals } from '../../trace/literal/equal.ts';
import { parseLiteral } from '../../trace/literal/parse.ts';
import { showsAll } from '../../trace/literal/same.ts';
import { quote } from '../../trace/literal/write.ts';
import type { Trace } from '../../trace/trace.ts';

const LIMITS = { time: 5 };
const LONGEST_SHOWN = 300;

export interface TestRun {
  readonly code: string;
  readonly test: Test;
  readonly trace: Trace;
  readonly passes: boolean;
  /** What happened, as it would follow "It". */
  readonly happened: string;
}

export interface TestOptions extends RunOptions {
  readonly python: Runner;
  readonly seed?: number;
}

export async function runTest(code: string, test: Test, options: TestOptions): Promise<TestRun> {
  const { python, seed, signal, onProgress } = options;
  const { call, stdin, expected } = test;
  async function run(source: string) {
    const request = { source, stdin, seed, limits: LIMITS, interactive: false };
    const trace = await python.run(request, { signal, onProgress });
    signal?.throwIfAborted();
    return trace;
  }
  const { source, resultName } = asScript({ code, call });
  const trace = await run(source);
  const outcome = (passes: boolean, happened: string) => ({ code, test, trace, passes, happened });
  const trouble = troubleIn(trace, !call);
  if (trouble) return outcome(false, trouble);
  if (!call) return outcome(sameOutput(trace.stdout, expected), `prints ${shown(trace.stdout)}`);

  const text = resultOf(trace, resultName) ?? 'nothing';
  const [value, wanted] = [parseLiteral(text), parseLiteral(expected)];
  // A trace shortens a very long value, and then only Python has it whole.
  const passes = showsAll(text)
    ? !!value && !!wanted && pythonEquals(value, wanted)
    : (await run(`${source}assert ${resultName} == (${expected})\n`)).outcome.kind === 'finished';
  return outcome(passes, `gives ${shortened(text)}`);
}

/** Up to `most` of the tests that it fails, in their order. */
export async function failuresOf(
  code: string,
  tests: readonly Test[],
  options: TestOptions,
  most = Infinity,
): Promise<TestRun[]> {
  const failures: TestRun[] = [];
  for (const test of tests) {
    const run = await runTest(code, test, options);
    if (!run.passes && failures.push(run) >= most) break;
  }
  return failures;
}

/** A test's run, for what works from a program's table. */
export const asSubject = ({ code, test, trace }: TestRun, bench: Pick<Bench, 'parser'>): Subject =>
  subjectFrom({ id: 'test', code, call: test.call, stdin: test.stdin }, trace, bench);

export function describeTest({ call, stdin, expected }: Test): string {
  if (call) return `${call} should give ${shortened(expected.trim())}`;
  const given = stdin?.trim() ? `With the input ${shown(stdin)}, it` : 'It';
  return `${given} should print ${shown(expected)}`;
}

export const describeFailure = ({ test, happened }: TestRun): string =>
  `${describeTest(test)}, but it ${happened}.`;

function troubleIn({ outcome }: Trace, mayExit: boolean): string | undefined {
  switch (outcome.kind) {
    case 'finished':
      return undefined;
    case 'exit':
      return mayExit && outcome.status === 0 ? undefined : `exits with status ${outcome.status}`;
    case 'exception': {
      const error = [outcome.type, shortened(outcome.message)].filter(Boolean).join(': ');
      return `raises ${error} on line ${outcome.line}`;
    }
    case 'syntax-error':
      return `has a syntax error on line ${outcome.line}: ${outcome.message}`;
    case 'limit':
      return `is stopped at ${outcome.message}`;
    default:
      return 'crashes';
  }
}

const shown = (output: string): string =>
  tidy(output) ? quote(shortened(tidy(output))) : 'nothing';

const shortened = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;

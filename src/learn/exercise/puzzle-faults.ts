// Why a question that is checked by running can't be set as it is.
import type { Program, RunOptions } from '../../core/python/index.ts';
import type { Runtime } from '../../core/run/index.ts';
import { describeOutcome, splitLines } from '../../core/trace/index.ts';
import { isFullyWritten } from '../../core/values/index.ts';
import type { Puzzle } from '../format/question.ts';
import type { Exercise } from './exercise.ts';
import { answeredProgram, movableLines, placesOf, startOf } from './puzzle.ts';
import { observe, runTests, testsOf, type Observed, type Test } from './tests.ts';

const MAX_TESTS = 20;

const STARTS = {
  write: 'The starting code already passes every test.',
  order: 'The shuffled lines already pass. Give the program an output that depends on their order.',
  blank: 'The program passes with nothing in the blank.',
  input: 'The program gives this output with no input.',
};

export async function faultInPuzzle(
  runtime: Runtime,
  puzzle: Puzzle,
  { task, real: { program } }: Exercise,
  options?: RunOptions,
): Promise<{ message: string; line: number } | undefined> {
  const fault = (message: string, line = task.line) => ({ message, line });
  if (puzzle.kind === 'blank') {
    const places = placesOf(puzzle.hidden, splitLines(program.source)[puzzle.line - 1] ?? '');
    const problem = `Line ${puzzle.line} of ${task.file} must have “${puzzle.hidden}” exactly once.`;
    if (places.length !== 1) return fault(problem);
  }
  if (puzzle.kind === 'order' && movableLines(puzzle, program.source).length < 2) {
    return fault('There must be at least two lines to put in order.');
  }
  if (puzzle.kind === 'input' && task.tests) {
    return fault('A question about input has no tests.', task.tests.line);
  }
  const tests = testsOf(task);
  const tooMany = tests[MAX_TESTS];
  if (tooMany) return fault(`A program has at most ${MAX_TESTS} tests.`, tooMany.line);
  for (const test of tests) {
    const problem =
      test.kind === 'fool'
        ? await faultInFooling(runtime, test, program, options)
        : faultInSolution(await observe(runtime, test, program, options));
    if (problem) return fault(problem, test.line);
  }
  const answer = answeredProgram(puzzle, program, startOf(puzzle, program));
  const results = await runTests(runtime, tests, { solution: program, answer }, options);
  return results.every(({ passed }) => passed) ? fault(STARTS[puzzle.kind]) : undefined;
}

/** A test may expect an error, but only one that the solution raises on purpose. */
function faultInSolution({ run, printed, value, raises, fault }: Observed): string | undefined {
  const { trace, outline } = run;
  const line = trace.outcome.kind === 'exception' ? outline.lines[trace.outcome.line - 1] : '';
  if (fault || (raises && !/\b(raise|assert)\b/.test(line ?? ''))) {
    return `Your own program fails this test. ${fault ?? describeOutcome(trace)}`;
  }
  if (!trace.isKnowable) return 'This depends on chance, the clock, an address or a set’s order.';
  if (value && !isFullyWritten(value)) return `The value ${value} can’t be compared.`;
  if (printed || value || raises) return undefined;
  return 'The program prints nothing, so there is nothing to check. Add a block marked “tests”.';
}

async function faultInFooling(
  runtime: Runtime,
  test: Test,
  program: Program,
  options?: RunOptions,
): Promise<string | undefined> {
  const [result] = await runTests(runtime, [test], { solution: program, answer: program }, options);
  if (result?.passed) return undefined;
  const why = result?.got.fault ?? 'The model makes no mistake in it.';
  return `Your own program fails this test. ${why}`;
}

// Scores answers that were made elsewhere, as CRUXEval's own evaluation does.
import { DataError, type DataSet, type Item } from '../datasets/data-set.ts';
import { estimate, passAt } from '../experiment/statistics.ts';
import type { Runner } from '../python/runner.ts';
import { functionIn, judgeInput } from './input/judge.ts';
import { judgeOutput } from './output/judge.ts';

export interface Scores {
  /** In percent. Null if some program has too few answers. */
  readonly passAt1: number | null;
  readonly passAt5: number | null;
  readonly intervalAt1: readonly number[] | null;
  readonly intervalAt5: readonly number[] | null;
  readonly programs: number;
  /** Programs of the data set that have no answers, and are not counted. */
  readonly unanswered: number;
  readonly unreadable: number;
}

/** Only the task `input` uses Python, and it executes the answers. */
export async function scoreAnswers(
  data: DataSet,
  answers: ReadonlyMap<string, readonly string[]>,
  task: 'output' | 'input',
  python: Runner,
): Promise<Scores> {
  const items = new Map(data.items.map((item) => [item.id, item]));
  const judges = [...answers].map(([id, texts]) => {
    const item = items.get(id);
    if (!item) throw new DataError(`There are answers for “${id}”, which is not in ${data.name}.`);
    return { texts, judge: judgeFor(item, task, python) };
  });

  const tallies: [right: number, replies: number][] = [];
  let unreadable = 0;
  for (const { texts, judge } of judges.filter(({ texts }) => texts.length > 0)) {
    const statuses = new Map<string, string>();
    for (const text of new Set(texts)) statuses.set(text, await judge(text));
    const having = (status: string) => texts.filter((text) => statuses.get(text) === status).length;
    tallies.push([having('right'), texts.length]);
    unreadable += having('unreadable');
  }
  const percent = (k: number) => {
    const chances = tallies.map(([right, replies]) => passAt(k, right, replies) ?? NaN);
    const found = chances.includes(NaN) ? undefined : estimate(chances.map((each) => [each, 1]));
    return [
      found ? 100 * found.value : null,
      found?.interval?.map((end) => 100 * end) ?? null,
    ] as const;
  };
  const [[passAt1, intervalAt1], [passAt5, intervalAt5]] = [percent(1), percent(5)];
  const programs = tallies.length;
  return {
    passAt1,
    passAt5,
    intervalAt1,
    intervalAt5,
    programs,
    unanswered: items.size - programs,
    unreadable,
  };
}

function judgeFor({ id, code, call, output, stdin }: Item, task: string, python: Runner) {
  if (output === undefined || !call) throw new DataError(`“${id}” needs an input and an output.`);
  if (task === 'output') return (text: string) => judgeOutput(output, text);
  const name = functionIn(code, call);
  if (!name) throw new DataError(`“${id}” is not a function with arguments to ask for.`);
  return (text: string) => judgeInput(python, { code, name, output, stdin }, text);
}

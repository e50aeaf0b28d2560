// REval's two files: DREval_data.jsonl has the code, and DREval_tasks.jsonl the questions.
import * as z from 'zod/mini';
import { firstOutside } from '../trace/literal/tokens.ts';
import { DataError, type Item } from './data-set.ts';
import type { Fields } from './rows.ts';

const dataSchema = z.object({
  task_id: z.string(),
  entry_point: z.string(),
  code: z.string(),
  inputs: z.array(z.string()),
  outputs: z.nullish(z.array(z.string())),
});

const tasksSchema = z.object({
  task_id: z.string(),
  tasks: z.array(
    z.object({
      input_idx: z.int(),
      task: z.array(z.object({ lineno: z.int(), var: z.string() })),
    }),
  ),
});

export type RevalData = z.infer<typeof dataSchema>;
export type RevalTasks = z.infer<typeof tasksSchema>;

export const asRevalData = (fields: Fields) => dataSchema.safeParse(fields).data;
export const asRevalTasks = (fields: Fields) => tasksSchema.safeParse(fields).data;

/** One input of a program. A function's is a tuple, and a class's is the body of a test. */
export function revalItem(
  { task_id: family, entry_point, code, inputs, outputs }: RevalData,
  index: number,
  asked?: RevalTasks['tasks'][number]['task'],
): Item {
  const input = inputs[index];
  if (input === undefined) throw new DataError(`${family} has no input ${index}.`);
  const probes = asked?.map(({ lineno, var: variable }) => ({ line: lineno, variable }));
  const item = { id: `${family}#${index}`, family, probes, code: code.trimEnd() };
  const [, given] = /^\((.*?),?\)$/s.exec(input.trim()) ?? [];
  if (given !== undefined) {
    return { ...item, call: `${entry_point}(${given})`, output: outputs?.[index] };
  }
  const { setup, call } = fromTest(input);
  return { ...item, code: `${item.code}\n\n${setup}`.trimEnd(), call };
}

/** The last thing that a test asserts about is its call. Earlier ones are still worked out. */
function fromTest(test: string): { setup: string; call: string } {
  let [setup, rest] = ['', test];
  let last: { setup: string; call: string } | undefined;
  for (let found; (found = /^( *)assert[A-Z]\w*\(/m.exec(rest));) {
    const [opening, indent = ''] = found;
    const inside = rest.slice(found.index + opening.length);
    const close = firstOutside(inside, ')');
    if (close === undefined) throw new DataError('Its test has a bracket that is never closed.');
    const first = inside.slice(0, firstOutside(inside, ',)')).trim();
    setup += rest.slice(0, found.index);
    if (!indent) last = { setup, call: first };
    setup += indent + first;
    rest = inside.slice(close + 1);
  }
  if (!last) throw new DataError('Its test asserts nothing that could be its output.');
  return last;
}

// Makes an item of a row's fields, under the names that people give them.
import { cleanText } from '../programs/decode.ts';
import { functionsIn } from '../programs/script.ts';
import { parseLiteral } from '../trace/literal/parse.ts';
import { DataError, type Item, type Spec, type Test } from './data-set.ts';
import { fieldsOf, parseExactly, type Fields } from './rows.ts';

export const NAMES = {
  code: ['code', 'program', 'source_code', 'source'],
  id: ['id', 'task_id', 'name'],
  input: ['input', 'args', 'arguments'],
  function: ['function', 'entry_point'],
  call: ['call'],
  stdin: ['stdin'],
  output: ['output', 'expected', 'expected_output'],
  task: ['task', 'description'],
  fixed: ['fixed', 'fixed_code'],
} as const;

/** Throws a `DataError` that says what is wrong with the row. `place` is its id if it has none. */
export function itemOf(fields: Fields, place: string): Item {
  const field = (name: keyof typeof NAMES) => textOf(fields, NAMES[name]);
  const code = field('code')
    ?.trimEnd()
    .replace(/^[ \t]+/, '');
  if (!code) throw new DataError('It has no code.');
  const [id, spec] = [field('id')?.trim() ?? place, specOf(fields)];
  // A column of that name in someone else's data may hold anything.
  const family = typeof fields.family === 'string' ? fields.family.trim() || undefined : undefined;
  if (spec) return { ...testedItem(id, code, spec), family };
  const [input, named, output] = [field('input'), field('function'), field('output')];
  const defined = functionsIn(code);
  const name = named?.trim() ?? (defined.includes('f') ? 'f' : defined.at(-1));
  if (input && !name) {
    throw new DataError(
      'It has an input, but no function. If input() is to read it, call it “stdin”.',
    );
  }
  // An empty input beside a function that nothing calls is a call with no arguments.
  const hasColumn = NAMES.input.some((key) => key in fields);
  const isCalled = new RegExp(String.raw`^(?!def )\S.*\(|^if __name__`, 'm').test(code);
  const calls = name && (input ?? named ?? (hasColumn && !isCalled));
  return {
    id,
    code,
    call: field('call')?.trim() ?? (calls ? `${name}(${input?.trim() ?? ''})` : undefined),
    stdin: field('stdin'),
    output: output?.trim(),
    family,
  };
}

/** Studies that know nothing of tests see it run on its first. */
export function testedItem(id: string, code: string, spec: Spec): Item {
  return { id, code, call: spec.tests[0]?.call, stdin: spec.tests[0]?.stdin, spec };
}

/** Undefined unless it has tests of our kind. Some data sets keep lines of code under that name. */
export function specOf(fields: Fields): Spec | undefined {
  const { tests: given } = fields;
  const listed = typeof given === 'string' && /^\s*\[\s*\{/.test(given) ? listIn(given) : given;
  const records = Array.isArray(listed) ? listed.map(fieldsOf) : [];
  if (!records.some(Boolean)) return undefined;
  const tests = records.map((record = {}, at) => {
    const field = (name: keyof typeof NAMES) => textOf(record, NAMES[name]);
    if (!NAMES.output.some((name) => name in record)) {
      throw new DataError(`Its test ${at + 1} has no “expected”.`);
    }
    const call = field('call')?.trim();
    const test = { call, stdin: field('stdin') ?? field('input'), expected: field('output') ?? '' };
    const fault = faultIn(test);
    if (fault) throw new DataError(`Its test ${at + 1} can’t be used. ${fault}`);
    return test;
  });
  const [task, fixed] = [textOf(fields, NAMES.task), textOf(fields, NAMES.fixed)];
  return { tests, task: task?.trim(), fixed: fixed?.trimEnd() };
}

export function faultIn({ call, expected }: Test): string | undefined {
  if (!call) return undefined;
  const value = parseLiteral(expected);
  if (value && (value.kind !== 'word' || /^(True|False|None)$|\./.test(value.meaning)))
    return undefined;
  return "Write the expected value as Python would, such as 3, True, [1, 2] or 'text' in quotes.";
}

function listIn(cell: string): unknown {
  try {
    return parseExactly(cell);
  } catch (error) {
    throw new DataError(`Its “tests” are not JSON: ${(error as Error).message}`);
  }
}

/** Undefined if it is absent or blank. */
function textOf(fields: Fields, names: readonly string[]): string | undefined {
  const name = names.find((each) => each in fields);
  const value = name && fields[name];
  if (value === undefined || value === null || (typeof value === 'string' && !value.trim()))
    return undefined;
  if (typeof value === 'string') return cleanText(value);
  if (typeof value === 'number') return `${value}`;
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  throw new DataError(`Its “${name}” must be text, as Python would write it, such as "[1, 2]".`);
}

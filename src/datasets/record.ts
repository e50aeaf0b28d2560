// Makes an item of a row's fields, under the names that people give them.
import { cleanText } from '../programs/decode.ts';
import { DataError, type Item } from './data-set.ts';
import type { Fields } from './rows.ts';

export const NAMES = {
  code: ['code', 'program', 'source_code', 'source'],
  id: ['id', 'task_id', 'name'],
  input: ['input', 'args', 'arguments'],
  function: ['function', 'entry_point'],
  call: ['call'],
  stdin: ['stdin'],
  output: ['output', 'expected', 'expected_output'],
} as const;

/** Throws a `DataError` that says what is wrong with the row. `place` is its id if it has none. */
export function itemOf(fields: Fields, place: string): Item {
  const field = (name: keyof typeof NAMES) => textOf(fields, NAMES[name]);
  const code = field('code')
    ?.trimEnd()
    .replace(/^[ \t]+/, '');
  if (!code) throw new DataError('It has no code.');
  const [input, named, output] = [field('input'), field('function'), field('output')];
  const defined = [...code.matchAll(/^def\s+(\p{ID_Continue}+)/gmu)].map(([, name]) => name);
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
    id: field('id')?.trim() ?? place,
    code,
    call: field('call')?.trim() ?? (calls ? `${name}(${input?.trim() ?? ''})` : undefined),
    stdin: field('stdin'),
    output: output?.trim(),
  };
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

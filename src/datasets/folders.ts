// Folders whose files belong together, and so are not read one at a time.
import * as z from 'zod/mini';
import { decodeProgram } from '../programs/decode.ts';
import { decodeDocument } from '../programs/text-file.ts';
import { DataError, type Item, type Spec } from './data-set.ts';
import { faultIn, specOf, testedItem } from './record.ts';
import { fieldsOf, parseExactly } from './rows.ts';

/** By their paths from inside the folder. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Layout {
  /** The path of a file that marks such a folder. What comes before the match is the folder. */
  readonly mark: RegExp;
  /** How to make each of its programs, by path. Any of this may throw a `DataError`. */
  read(files: Files): Map<string, (id: string) => Item>;
}

function textIn(files: Files, path: string): string | undefined {
  const bytes = files.get(path);
  if (!bytes) return undefined;
  const text = path.endsWith('.py') ? decodeProgram(bytes) : decodeDocument(bytes);
  if (text === undefined) throw new DataError(`${path} is not text.`);
  return text.trimEnd();
}

function recordIn(files: Files, path: string) {
  try {
    const found = parseExactly(textIn(files, path) ?? '');
    return fieldsOf(Array.isArray(found) ? { tests: found } : found) ?? {};
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new DataError(`${path} is not JSON: ${error.message}`);
  }
}

function programs(
  files: Files,
  pattern: RegExp,
  make: (id: string, code: string, path: string) => Item,
) {
  const paths = [...files.keys()].filter((path) => pattern.test(path));
  if (paths.length === 0) throw new DataError('It has no program beside it.');
  return new Map(
    paths.map((path) => [path, (id: string) => make(id, textIn(files, path) ?? '', path)]),
  );
}

/** Programs beside their `tests.json`, and perhaps a `fixed.py`. */
const tested: Layout = {
  mark: /(?<=^|\/)tests\.json$/,
  read(files) {
    const given = specOf(recordIn(files, 'tests.json'));
    if (!given) throw new DataError('It needs a list of “tests”, each with its “expected”.');
    const spec = { ...given, fixed: textIn(files, 'fixed.py') ?? given.fixed };
    return programs(files, /^(?!fixed\.py$).*\.py$/, (id, code) => testedItem(id, code, spec));
  },
};

/** One of Refactory's questions. Its `fail` folder only repeats some of the wrong programs. */
const refactory: Layout = {
  mark: /(?<=^|\/)ans\/input_\d+\.txt$/,
  read(files) {
    const inputs = [...files.keys()].filter((path) => /^ans\/input_/.test(path));
    const tests = inputs.map((path) => {
      const answer = path.replace('input', 'output');
      const test = { call: textIn(files, path), expected: textIn(files, answer) ?? '' };
      const fault = files.has(answer) ? faultIn(test) : 'It is missing.';
      if (fault) throw new DataError(`${answer} can’t be used. ${fault}`);
      return test;
    });
    const setup = textIn(files, 'code/global.py')?.trim();
    const whole = (code: string) => (setup ? `${setup}\n${code}` : code);
    const reference = textIn(files, 'code/reference/reference.py');
    const task = textIn(files, 'description.txt')?.replace(/^Task: /, '');
    const spec: Spec = { tests, task, fixed: reference && whole(reference), setup };
    return programs(files, /^code\/(wrong|correct)\/.*\.py$/, (id, code) =>
      testedItem(id, whole(code), spec),
    );
  },
};

const labelsSchema = z.object({
  verdicts: z.record(z.string(), z.enum(['holds', 'violates'])),
  property: z.optional(z.string()),
  range: z.optional(z.tuple([z.int(), z.int()])),
});

/** Programs beside their `labels.json`. They are near twins, and so of one family. */
const labelled: Layout = {
  mark: /(?<=^|\/)labels\.json$/,
  read(files) {
    const { data, error } = labelsSchema.safeParse(recordIn(files, 'labels.json'));
    if (!data) {
      throw new DataError(
        `Its “${error?.issues[0]?.path.join('.')}” can’t be used. Give "verdicts" as in {"a.py": "holds", "b.py": "violates"}, and any "range" as in [0, 255].`,
      );
    }
    const { verdicts, ...rest } = data;
    return programs(files, /\.py$/, (id, code, path) => {
      const verdict = verdicts[path];
      if (!verdict) throw new DataError('labels.json has no verdict for it.');
      return {
        id,
        code,
        family: id.slice(0, -path.length) || undefined,
        label: { verdict, ...rest },
      };
    });
  },
};

export const LAYOUTS: readonly Layout[] = [tested, labelled, refactory];

// Results as files. JSON Lines has a header and then an answer to a line. CSV has an answer to a
// row, with the header in the first row's last cell.
import Papa from 'papaparse';
import * as z from 'zod/mini';
import type { Omission } from '../datasets/data-set.ts';
import { parseJson, toLine } from '../storage/json.ts';
import { fromCell, toCsv } from '../storage/csv.ts';
import { answerSchema, latest, type Answer } from './answer.ts';
import { ExperimentError, experimentSchema, isEndpoint } from './experiment.ts';

export const RESULTS_FORMAT = 'lockstep.results/1';
export const MOST_RESULT_MEGABYTES = 300;

const headerSchema = z.object({
  format: z.literal(RESULTS_FORMAT),
  experiment: experimentSchema,
  data: z.object({ name: z.string(), hash: z.string(), programs: z.int() }),
  /** How many programs are in the sample, and how many answers it takes to finish. */
  programs: z.int(),
  answers: z.int(),
  /** A fingerprint of the questions. */
  sample: z.string(),
  /** Rows that could not be read, and programs and questions that don't suit the study. */
  omitted: z.array(z.object({ where: z.string(), reason: z.string() })),
});

export type Header = z.infer<typeof headerSchema>;

export interface Results {
  readonly header: Header;
  readonly answers: readonly Answer[];
}

/** What differs, if results begun as one can't go on as the other. A server may have moved. */
export function whatDiffers(a: Header, b: Header): string | undefined {
  const identity = ({ experiment, data, sample }: Header) => {
    const { study, conditions, seed, repeats, temperature, topP, models } = experiment;
    const model = models.map((each) =>
      isEndpoint(each) ? `endpoint ${each.name}` : each.model.replace(/.*[/\\]/, ''),
    );
    const setting = JSON.stringify(experiment.settings);
    const sampling = { seed, repeats, temperature, topP };
    return { study, conditions, setting, data: data.hash, ...sampling, model, sample };
  };
  const other = new Map(Object.entries(identity(b)));
  return Object.entries(identity(a)).find(
    ([name, value]) => `${value}` !== `${other.get(name)}`,
  )?.[0];
}

/** For results on generated programs, when their settings and seed now give other programs. */
export const OTHER_GENERATOR =
  'Its programs came from another version of the generator, and can’t be made again.';

export const toJsonLines = ({ header, answers }: Results): string[] =>
  [header, ...answers].map(toLine);

const COLUMNS = Object.keys(answerSchema.shape) as (keyof Answer)[];
const isText = (column: keyof Answer) => /string|enum/.test(answerSchema.shape[column].def.type);

export function toResultsCsv({ header, answers }: Results): string {
  const rows = answers.map((answer, index) => [
    ...COLUMNS.map((column) => answer[column]).map((cell) =>
      typeof cell === 'object' ? JSON.stringify(cell) : cell,
    ),
    index === 0 ? JSON.stringify(header) : '',
  ]);
  return toCsv([[...COLUMNS, 'header'], ...rows]);
}

/** Reads either form. An answer that is damaged is named in `damaged`, and the rest are kept. */
export function readResults(text: string): Results & { damaged: Omission[] } {
  const { header: found, records } = /^\s*\{/.test(text) ? fromLines(text) : fromCsv(text);
  const header = readHeader(found);
  const [answers, damaged]: [Answer[], Omission[]] = [[], []];
  for (const [where, record] of records) {
    const { data, error } = answerSchema.safeParse(record);
    const field = error?.issues[0]?.path[0];
    if (data?.dataHash === header.data.hash) answers.push(data);
    else if (data) damaged.push({ where, reason: 'It is from another data set.' });
    else damaged.push({ where, reason: `${field ? `Its “${String(field)}”` : 'It'} is damaged.` });
  }
  return { header, answers: latest(answers), damaged };
}

function readHeader(found: unknown): Header {
  const { data, error } = headerSchema.safeParse(found);
  if (data) return data;
  const { format } = (found ?? {}) as { format?: unknown };
  if (format === RESULTS_FORMAT) {
    throw new ExperimentError(`Its header is damaged, at “${error?.issues[0]?.path.join('.')}”.`);
  }
  const isNewer = `${format}`.startsWith('lockstep.results/');
  throw new ExperimentError(
    isNewer ? 'It is from a later version of Lockstep.' : 'It has no header of Lockstep results.',
  );
}

interface Records {
  readonly header: unknown;
  readonly records: readonly (readonly [where: string, record: unknown])[];
}

function fromLines(text: string): Records {
  const [first, ...records] = text
    .split('\n')
    .flatMap((line, index) =>
      line.trim() ? [[`line ${index + 1}`, parseJson(line)] as const] : [],
    );
  return { header: first?.[1], records };
}

function fromCsv(text: string): Records {
  const { data } = Papa.parse<Record<string, string | undefined>>(text, {
    header: true,
    delimiter: /^[^\n]*?([,;\t])/.exec(text)?.[1],
    transformHeader: (name) => name.trim().toLowerCase(),
  });
  const records = data.flatMap((row, index) => {
    if (!Object.values(row).some((cell) => `${cell}`.trim())) return [];
    const fields = COLUMNS.map((column) => {
      const cell = fromCell(row[column.toLowerCase()] ?? '');
      // A spreadsheet in some languages writes 1.5 as 1,5.
      return [column, isText(column) ? cell : parseJson(cell.replace(/^(\d+),(\d+)$/, '$1.$2'))];
    });
    return [[`row ${index + 2}`, Object.fromEntries(fields)] as const];
  });
  return { header: parseJson(data.find((row) => row.header)?.header ?? ''), records };
}

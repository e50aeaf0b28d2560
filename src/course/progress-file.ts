// Progress as it is exported: the stored record, and perhaps a name for the teacher.
import * as z from 'zod/mini';
import { decodeDocument } from '../programs/text-file.ts';
import { parseJson } from '../storage/json.ts';
import { attemptSchema, type Attempt } from './progress.ts';

const FORMAT = 'lockstep.progress/1';
const MOST_PROGRESS_BYTES = 2_000_000;
export const MOST_NAME_CHARACTERS = 80;

export class UnreadableProgress extends Error {}

export interface ProgressFile {
  /** Empty if the learner gave none. */
  readonly name: string;
  readonly attempts: readonly Attempt[];
}

export function writeProgress({ name, attempts }: ProgressFile): string {
  const record = { format: FORMAT, name: name.trim() || undefined, value: attempts };
  return `${JSON.stringify(record, null, 1)}\n`;
}

export function checkSize(bytes: number): void {
  if (bytes <= MOST_PROGRESS_BYTES) return;
  throw new UnreadableProgress(`It is over the limit of ${MOST_PROGRESS_BYTES / 1e6} MB.`);
}

export async function readProgress(file: Blob): Promise<ProgressFile> {
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new UnreadableProgress(
      'It could not be read. If it is a folder, choose the files in it.',
    );
  });
  const record = parseJson(decodeDocument(new Uint8Array(bytes)) ?? '') ?? {};
  const { format, name, value } = record as Record<string, unknown>;
  if (typeof format !== 'string' || !format.startsWith('lockstep.progress/')) {
    throw new UnreadableProgress('It is not a whole file of Lockstep progress.');
  }
  if (format !== FORMAT) throw new UnreadableProgress('It is from a later version of Lockstep.');
  const { data, error } = z.array(attemptSchema).safeParse(value);
  const given = typeof name === 'string' ? name.trim().slice(0, MOST_NAME_CHARACTERS) : '';
  if (data) return { name: given, attempts: data };
  const entry = error?.issues[0]?.path[0];
  throw new UnreadableProgress(
    typeof entry === 'number' ? `Its entry ${entry + 1} is damaged.` : 'It has no list of answers.',
  );
}

/** The attempts that are still whole in a damaged record. None has an object inside it. */
export function salvage(text: string | undefined): Attempt[] {
  const entries = text?.match(/\{[^{}]*\}/g) ?? [];
  return entries.flatMap((entry) => attemptSchema.safeParse(parseJson(entry)).data ?? []);
}

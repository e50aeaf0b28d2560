import { readFile, stat } from 'node:fs/promises';
import { decodeProgram, UnreadableProgram } from '../programs/decode.ts';
import { decodeDocument } from '../programs/text-file.ts';
import { parseOr } from '../storage/parse-or.ts';
import { predictionSchema, type Prediction } from '../trace/prediction.ts';
import { UsageError } from './usage-error.ts';

const MAX_MEGABYTES = 200;
const REASONS = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'you have no permission to read it'],
]);

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    if ((await stat(path)).size > MAX_MEGABYTES * 1e6)
      throw new Error(`it is over ${MAX_MEGABYTES} MB`);
    return await readFile(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`${path} can’t be read: ${REASONS.get(code) ?? message}.`);
  }
}

export async function readProgram(path: string): Promise<string> {
  try {
    return decodeProgram(await readBytes(path));
  } catch (error) {
    throw error instanceof UnreadableProgram ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

export async function readPrediction(path: string): Promise<Prediction> {
  const refuse = (faults: string[]) =>
    new UsageError([`${path} is not a prediction.`, ...faults].join('\n  '));
  return parseOr(predictionSchema, await readJson(path), refuse);
}

export async function readJson(path: string): Promise<unknown> {
  const text = decodeDocument(await readBytes(path));
  if (text === undefined) throw new UsageError(`${path} is not text. Save it as UTF-8.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${path} is not JSON: ${(error as Error).message}`);
  }
}

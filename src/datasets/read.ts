// From the files that someone brings to a data set. Whatever is left out is named.
import { decodeProgram, UnreadableProgram } from '../programs/decode.ts';
import { decodeDocument } from '../programs/text-file.ts';
import { DEFAULT_LIMITS } from '../python/limits.ts';
import { listZip, unzip } from '../storage/zip.ts';
import {
  DATA_LIMITS,
  DataError,
  dataSet,
  type DataSet,
  type Item,
  type Omission,
} from './data-set.ts';
import { LAYOUTS } from './folders.ts';
import { itemOf, NAMES } from './record.ts';
import { asRevalData, asRevalTasks, revalItem, type RevalData, type RevalTasks } from './reval.ts';
import { readRows, type Row } from './rows.ts';

export interface DataFile {
  readonly path: string;
  readonly content: Blob;
}

export const isHidden = (path: string): boolean => /(^|\/)(\.|__pycache__)/.test(path);

const DATA_FILE = /\.(py|zip|(nd)?jsonl?|[ct]sv)$/i;

function checkSize(name: string, bytes: number): void {
  if (bytes <= DATA_LIMITS.megabytes * 1e6) return;
  throw new DataError(`${name} is over the limit of ${DATA_LIMITS.megabytes} MB.`);
}

/** Throws a `DataError` if there is not one program in them. */
export async function readDataSet(name: string, given: readonly DataFile[]): Promise<DataSet> {
  checkSize(
    name,
    given.reduce((total, { content }) => total + content.size, 0),
  );
  const files = (await Promise.all(given.map(unpacked))).flat();
  const gathering = new Gathering();
  const contents = new Map<string, Uint8Array>();
  for (const { path, content } of files.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    if (contents.has(path)) gathering.reject(path, 'An earlier file has its name.');
    else contents.set(path, new Uint8Array(await content.arrayBuffer()));
  }
  // A file that is chosen by itself is no folder's.
  if (files.length > 1) gathering.takeFolders(contents);
  for (const [path, bytes] of contents) {
    gathering.attempt(path, () => gathering.addFile(path, bytes, files.length === 1));
  }
  const { items, rejected } = gathering.finish();
  if (items.length > DATA_LIMITS.programs) {
    const limit = DATA_LIMITS.programs.toLocaleString('en');
    throw new DataError(`${name} is over the limit of ${limit} programs.`);
  }
  if (items.length > 0) return dataSet(name, items, rejected);
  const causes = rejected.slice(0, 3).map(({ where, reason }) => ` ${where}: ${reason}`);
  throw new DataError(`${name} has no programs in it.${causes.join('')}`);
}

async function unpacked(file: DataFile): Promise<DataFile[]> {
  if (!/\.zip$/i.test(file.path)) return [file];
  const zip = new Uint8Array(await file.content.arrayBuffer());
  const entries = listZip(zip) ?? [];
  checkSize(
    `Unpacked, ${file.path}`,
    entries.reduce((total, { bytes }) => total + bytes, 0),
  );
  const contents = unzip(zip, new Set(entries.map(({ path }) => path)));
  if (!contents) throw new DataError(`${file.path} is damaged, or locked with a password.`);
  return [...contents].map(([path, bytes]) => ({ path, content: new Blob([bytes]) }));
}

class Gathering {
  readonly #items = new Map<string, Item>();
  readonly #rejected: Omission[] = [];
  readonly #revalData = new Map<string, RevalData & { where: string }>();
  readonly #revalTasks: (RevalTasks & { where: string })[] = [];

  attempt(where: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof DataError || error instanceof UnreadableProgram)) throw error;
      this.reject(where, error.message);
    }
  }

  reject(where: string, reason: string): void {
    this.#rejected.push({ where, reason });
  }

  /** Removes the files of each folder that has a layout of its own, and reads them as one. */
  takeFolders(contents: Map<string, Uint8Array>): void {
    // The deepest go first, since a folder takes all that is still under it.
    for (const marked of [...contents.keys()].sort((a, b) => depthOf(b) - depthOf(a))) {
      const layout = contents.has(marked) && LAYOUTS.find(({ mark }) => mark.test(marked));
      if (!layout) continue;
      const folder = marked.replace(layout.mark, '');
      const inside = [...contents].filter(([path]) => path.startsWith(folder));
      for (const [path] of inside) contents.delete(path);
      const files = new Map(inside.map(([path, bytes]) => [path.slice(folder.length), bytes]));
      this.attempt(marked, () => {
        for (const [path, make] of layout.read(files)) {
          this.attempt(folder + path, () => this.#add(make(folder + path)));
        }
      });
    }
  }

  /** A file that is chosen by itself may have any name. */
  addFile(path: string, bytes: Uint8Array, isAlone: boolean): void {
    if (/\.py$/i.test(path)) return this.#add({ id: path, code: decodeProgram(bytes).trimEnd() });
    const text = isAlone || DATA_FILE.test(path) ? decodeDocument(bytes) : undefined;
    if (text === undefined) {
      const fix = /\.(xlsx?|ods)$/i.test(path) ? ' Save the sheet as CSV.' : '';
      throw new DataError(`It is not Python, JSON, JSON Lines or CSV.${fix}`);
    }
    for (const [index, row] of readRows(path, text, NAMES.code).entries()) {
      this.attempt(row.where, () => this.#addRow(row, isAlone ? `${index + 1}` : row.where));
    }
  }

  finish(): { items: Item[]; rejected: Omission[] } {
    for (const { task_id, tasks, where } of this.#revalTasks) {
      const data = this.#revalData.get(task_id);
      const reason = `${task_id} has no code. Choose DREval_data.jsonl along with this file.`;
      if (!data) this.#rejected.push({ where, reason });
      else for (const { input_idx, task } of tasks) this.#addReval(data, input_idx, task);
    }
    const asked = new Set(this.#revalTasks.map(({ task_id }) => task_id));
    for (const data of this.#revalData.values()) {
      if (!asked.has(data.task_id)) data.inputs.forEach((_, index) => this.#addReval(data, index));
    }
    return { items: [...this.#items.values()], rejected: this.#rejected };
  }

  #addRow(row: Row, place: string): void {
    if ('problem' in row) throw new DataError(row.problem);
    const { fields, where } = row;
    const [data, tasks] = 'task_id' in fields ? [asRevalData(fields), asRevalTasks(fields)] : [];
    if (data && this.#revalData.has(data.task_id)) throw usedTwice(data.task_id);
    if (data) this.#revalData.set(data.task_id, { ...data, where });
    else if (tasks) this.#revalTasks.push({ ...tasks, where });
    else this.#add(itemOf(fields, place));
  }

  #addReval(
    data: RevalData & { where: string },
    index: number,
    asked?: Parameters<typeof revalItem>[2],
  ) {
    this.attempt(`${data.where}, input ${index}`, () => this.#add(revalItem(data, index, asked)));
  }

  #add(item: Item): void {
    if (this.#items.has(item.id)) throw usedTwice(item.id);
    if (item.code.length > DEFAULT_LIMITS.source) {
      const limit = DEFAULT_LIMITS.source.toLocaleString('en');
      throw new DataError(`It is over the limit of ${limit} characters.`);
    }
    this.#items.set(item.id, item);
  }
}

const depthOf = (path: string): number => path.split('/').length;

const usedTwice = (id: string) => new DataError(`An earlier one has its id, “${id}”.`);

import { existsSync, openAsBlob } from 'node:fs';
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { downloadCruxeval, readCruxeval } from './cruxeval.ts';
import { BUNDLED, DataError, ownName, type BundledName, type DataSet } from './data-set.ts';
import { isHidden, readDataSet, type DataFile } from './read.ts';

const CRUXEVAL = fileURLToPath(new URL('../../.cache/data/cruxeval.jsonl', import.meta.url));

export async function bundled(name: BundledName): Promise<DataSet> {
  const { folder, files } = BUNDLED[name];
  const all = await filesAt(fileURLToPath(new URL(`../../${folder}`, import.meta.url)));
  return readDataSet(
    name,
    all.filter(({ path }) => files.test(path)),
  );
}

/** It is downloaded once. */
export async function cruxeval(): Promise<DataSet> {
  if (existsSync(CRUXEVAL)) return readCruxeval(await openAsBlob(CRUXEVAL));
  const content = await downloadCruxeval();
  const data = await readCruxeval(content);
  await mkdir(dirname(CRUXEVAL), { recursive: true })
    .then(async () => writeFile(CRUXEVAL, await content.text()))
    .catch(() => {});
  return data;
}

export async function readPaths(paths: readonly string[]): Promise<DataSet> {
  const files = await Promise.all(paths.map(filesAt));
  return readDataSet(ownName(paths.map((path) => basename(path)).join(', ')), files.flat());
}

/** A file, or all but the hidden ones in a folder, named from inside it. */
async function filesAt(path: string): Promise<DataFile[]> {
  try {
    if (!(await stat(path)).isDirectory()) {
      return [{ path: basename(path), content: await openAsBlob(path) }];
    }
    const files: DataFile[] = [];
    for (const name of await readdir(path, { recursive: true })) {
      const inner = name.replaceAll('\\', '/');
      if (isHidden(inner) || !(await stat(join(path, name))).isFile()) continue;
      files.push({ path: inner, content: await openAsBlob(join(path, name)) });
    }
    return files;
  } catch (cause) {
    const isMissing = (cause as NodeJS.ErrnoException).code === 'ENOENT';
    const reason = isMissing ? 'there is no such file or folder' : (cause as Error).message;
    throw new DataError(`${path} can’t be read: ${reason}.`, { cause });
  }
}

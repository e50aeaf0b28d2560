import { bundled, readFiles } from '../../datasets/browser.ts';
import { downloadCruxeval, readCruxeval } from '../../datasets/cruxeval.ts';
import { DataError, isBundled, ownName, type DataSet } from '../../datasets/data-set.ts';
import { generate } from '../../datasets/generate.ts';
import type { Experiment } from '../../experiment/experiment.ts';
import { OTHER_GENERATOR, type Header } from '../../experiment/results.ts';
import type { LabStore } from '../../experiment/store.ts';

type Named = Pick<Experiment, 'data' | 'seed'>;

/** The data sets that this browser has. One that can't be stored lasts as long as the tab. */
export class Library {
  kept = $state.raw<readonly DataSet[]>([]);
  readonly #loading: Promise<void>;

  constructor(
    private readonly store: LabStore,
    private readonly onUnsaved: () => void,
  ) {
    this.#loading = store.dataSets().then((kept) => void (this.kept = kept), onUnsaved);
  }

  /** The page can't follow a path, so it looks for a data set that was imported under that name. */
  async find({ data, seed }: Named): Promise<DataSet> {
    await this.#loading;
    if (isBundled(data)) return bundled(data);
    if (typeof data === 'object' && 'generate' in data) return generate(data.generate, seed);
    const name = nameOf(data);
    const known = this.kept.find((each) => each.name === name);
    if (known) return known;
    if (data === 'cruxeval') return this.#keep(await readCruxeval(await downloadCruxeval()));
    throw new DataError(`This experiment uses ${name}. Import that first.`);
  }

  /** The very data that some results were begun with. */
  async findFor({ data, experiment }: Header): Promise<DataSet> {
    const found =
      this.kept.find(({ hash }) => hash === data.hash) ??
      (await this.store.dataSet(data.hash).catch(() => undefined)) ??
      (await this.find(experiment));
    if (found.hash === data.hash) return found;
    throw new DataError(
      data.name === 'generated'
        ? OTHER_GENERATOR
        : `${data.name} has changed since these results were begun.`,
    );
  }

  async import(files: readonly File[]): Promise<DataSet> {
    // What is being read from storage would otherwise replace it.
    await this.#loading;
    return this.#keep(await readFiles(files));
  }

  async remove(data: DataSet): Promise<void> {
    this.kept = this.kept.filter((each) => each !== data);
    await this.store.unlist(data).catch(this.onUnsaved);
  }

  async #keep(data: DataSet): Promise<DataSet> {
    const older = this.kept.filter(({ name, hash }) => name === data.name || hash === data.hash);
    for (const each of older) await this.remove(each);
    this.kept = [...this.kept, data];
    await this.store.keep(data, true).catch(this.onUnsaved);
    return data;
  }
}

export function nameOf(data: string | readonly string[]): string {
  if (isBundled(data) || data === 'cruxeval') return data;
  const names = [data].flat().map((path) => path.split(/[/\\]/).findLast(Boolean));
  return ownName(names.join(', '));
}

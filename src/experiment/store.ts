// The lab's experiments and data sets, in the browser's IndexedDB.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { DataSet } from '../datasets/data-set.ts';
import { keyOf, type Answer } from './answer.ts';
import type { Header } from './results.ts';

export interface Entry {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly begun: number;
  readonly header: Header;
}

interface Layout extends DBSchema {
  entries: { key: string; value: Entry };
  answers: { key: [entry: string, answer: string]; value: Answer };
  /** Those that the user brought are `listed`. The rest are kept for an experiment to resume with. */
  data: { key: string; value: DataSet & { readonly listed: boolean } };
}

const VERSION = 1;
const within = (id: string) => IDBKeyRange.bound([id], [id, []]);

/** Every method rejects if storage is full or blocked. */
export class LabStore {
  #database: Promise<IDBPDatabase<Layout>> | undefined;

  async entries(): Promise<(Entry & { answered: number })[]> {
    const database = await this.#open();
    const entries = (await database.getAll('entries')).sort((a, b) => b.begun - a.begun);
    return Promise.all(
      entries.map(async (each) => ({
        ...each,
        answered: await database.count('answers', within(each.id)),
      })),
    );
  }

  async read(id: string): Promise<[Entry, Answer[]] | undefined> {
    const database = await this.#open();
    const entry = await database.get('entries', id);
    return entry && [entry, await database.getAll('answers', within(id))];
  }

  /** All of it is written, or none. */
  async write(entry: Entry, answers: readonly Answer[]): Promise<void> {
    const transaction = (await this.#open()).transaction(['entries', 'answers'], 'readwrite');
    await Promise.all([
      transaction.objectStore('entries').put(entry),
      ...answers.map((each) =>
        transaction.objectStore('answers').put(each, [entry.id, keyOf(each)]),
      ),
      transaction.done,
    ]);
  }

  async add(id: string, answer: Answer): Promise<void> {
    await (await this.#open()).put('answers', answer, [id, keyOf(answer)]);
  }

  async remove(id: string): Promise<void> {
    const database = await this.#open();
    await database.delete('entries', id);
    await database.delete('answers', within(id));
    await this.#tidy();
  }

  async dataSets(): Promise<DataSet[]> {
    return (await (await this.#open()).getAll('data')).filter(({ listed }) => listed);
  }

  async dataSet(hash: string): Promise<DataSet | undefined> {
    return (await this.#open()).get('data', hash);
  }

  async keep(data: DataSet, listed: boolean): Promise<void> {
    const database = await this.#open();
    if (listed || !(await database.getKey('data', data.hash))) {
      await database.put('data', { ...data, listed });
    }
  }

  async unlist(data: DataSet): Promise<void> {
    await (await this.#open()).put('data', { ...data, listed: false });
    await this.#tidy();
  }

  async #tidy(): Promise<void> {
    const database = await this.#open();
    const used = new Set((await database.getAll('entries')).map(({ header }) => header.data.hash));
    for (const { hash, listed } of await database.getAll('data')) {
      if (!listed && !used.has(hash)) await database.delete('data', hash);
    }
  }

  async #open(): Promise<IDBPDatabase<Layout>> {
    return (this.#database ??= openDB<Layout>('lockstep.lab', VERSION, {
      upgrade(database) {
        database.createObjectStore('entries', { keyPath: 'id' });
        database.createObjectStore('answers');
        database.createObjectStore('data', { keyPath: 'hash' });
      },
      // A later version, in another tab, must be able to migrate it.
      blocking: () => void this.#database?.then((database) => database.close()),
    }));
  }
}

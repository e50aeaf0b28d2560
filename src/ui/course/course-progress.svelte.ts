import { Progress, type Attempt } from '../../course/progress.ts';
import { readProgress, UnreadableProgress, writeProgress } from '../../course/progress-file.ts';
import { ProgressStore } from '../../course/progress-store.ts';
import { newId } from '../../storage/id.ts';
import type { Shelf } from '../../storage/shelf.ts';
import { count } from '../../text/amounts.ts';
import { saveFile, slug } from '../save-file.ts';

type Unstamped<Each> = Each extends unknown ? Omit<Each, 'id' | 'at'> : never;

interface Snapshot {
  readonly progress: Progress;
  readonly hasUnsaved: boolean;
  readonly damaged: string | undefined;
}

/** The learner's progress, as the pages see it. */
export class CourseProgress {
  readonly #store: ProgressStore;
  #snapshot: Snapshot;

  constructor(shelf?: () => Shelf) {
    this.#store = new ProgressStore(shelf);
    this.#snapshot = $state.raw(this.#read());
  }

  get progress(): Progress {
    return this.#snapshot.progress;
  }

  get hasUnsaved(): boolean {
    return this.#snapshot.hasUnsaved;
  }

  get damaged(): string | undefined {
    return this.#snapshot.damaged;
  }

  refresh(): void {
    this.#snapshot = this.#read();
  }

  record(attempt: Unstamped<Attempt>): void {
    const id = newId();
    // Attempts are ordered by time, even if the clock has been put back.
    const at = Math.max(Date.now(), (this.progress.attempts.at(-1)?.at ?? 0) + 1);
    this.#store.add([{ ...attempt, id, at } as Attempt]);
    this.refresh();
  }

  /** `name` tells a teacher whose file it is. */
  export(name = ''): void {
    const file = ['lockstep-progress', slug(name)].filter(Boolean).join('-');
    saveFile(`${file}.json`, writeProgress({ name, attempts: this.#store.list() }));
  }

  /** Returns what to tell the user. */
  async import(file: File): Promise<string> {
    try {
      const added = this.#store.import((await readProgress(file)).attempts);
      this.refresh();
      return added > 0
        ? `Added ${count(added, 'answer')} from ${file.name}.`
        : `Everything in ${file.name} was here already.`;
    } catch (error) {
      const reason = error instanceof UnreadableProgress ? error.message : 'It could not be read.';
      return `${file.name} was not imported. ${reason} Your progress is as it was.`;
    }
  }

  /** Returns what to tell the user. */
  reset(): string {
    const done = this.#store.reset();
    this.refresh();
    return done ? 'Your progress has been reset.' : 'This browser would not let it be erased.';
  }

  forgetDamaged(): void {
    this.#store.forgetDamaged();
    this.refresh();
  }

  #read(): Snapshot {
    const { hasUnsaved, damaged } = this.#store;
    return { progress: new Progress(this.#store.list()), hasUnsaved, damaged };
  }
}

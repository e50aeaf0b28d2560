import * as z from 'zod/mini';
import type { Shelf } from '../storage/shelf.ts';
import { Slot } from '../storage/slot.ts';
import { salvage } from './progress-file.ts';
import { attemptSchema, merge, type Attempt } from './progress.ts';

/**
 * Keeps the learner's attempts. Each write merges with what is stored, so tabs don't undo one
 * another, and what can't be written is held until it can.
 */
export class ProgressStore {
  readonly #slot: Slot<Attempt[]>;
  #unsaved: Attempt[] = [];

  constructor(shelf?: () => Shelf) {
    this.#slot = new Slot('progress', 1, z.array(attemptSchema), shelf);
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0;
  }

  /** The text of a stored record that could not be read, if there is one. */
  get damaged(): string | undefined {
    return this.#slot.unreadable();
  }

  list(): Attempt[] {
    const reading = this.#slot.read();
    if (reading.kind === 'empty') return merge(this.#unsaved);
    const stored = reading.kind === 'found' ? reading.value : salvage(this.#slot.unreadable());
    return merge(stored, this.#unsaved);
  }

  add(added: readonly Attempt[]): void {
    this.#unsaved = merge(this.#unsaved, added);
    if (this.#slot.write(this.list())) this.#unsaved = [];
  }

  /** False if storage refused, and the stored attempts are still there. */
  reset(): boolean {
    this.#unsaved = [];
    return this.#slot.write([]) || this.list().length === 0;
  }

  forgetDamaged(): void {
    this.add([]);
    this.#slot.discardUnreadable();
  }

  /** Adds an export's attempts to those here. Returns how many of them are new. */
  import(attempts: readonly Attempt[]): number {
    const before = this.list().length;
    this.add(attempts);
    return this.list().length - before;
  }
}

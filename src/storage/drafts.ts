import { newId } from './id.ts';
import type { Slot } from './slot.ts';

export type Saved<Work> = Work & { readonly id: string };

/** Texts that the user has worked on, newest first. Two tabs may write to it in turn. */
export class Drafts<Work extends { readonly source: string }> {
  constructor(
    private readonly slot: Slot<Saved<Work>[]>,
    private readonly most = Infinity,
  ) {}

  get damaged(): boolean {
    return this.slot.read().kind === 'unreadable';
  }

  list(): Saved<Work>[] {
    const reading = this.slot.read();
    return reading.kind === 'found' ? reading.value : [];
  }

  /**
   * Saves `work` in place of `previous`. If another tab has changed that draft meanwhile, both
   * are kept. Undefined when storage is full or blocked.
   */
  save(work: Work, previous: Saved<Work> | undefined): Saved<Work> | undefined {
    const drafts = this.list();
    const own = drafts.find(({ id, source }) => id === previous?.id && source === previous.source);
    const saved = { ...work, id: own?.id ?? newId() };
    const others = drafts.filter((other) => other !== own && other.source.trim() !== '');
    return this.slot.write([saved, ...others].slice(0, this.most)) ? saved : undefined;
  }

  remove({ id }: Saved<Work>): void {
    this.slot.write(this.list().filter((other) => other.id !== id));
  }
}

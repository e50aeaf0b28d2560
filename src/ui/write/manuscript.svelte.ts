import { lessonDrafts } from '../../course/drafts.ts';
import type { Saved } from '../../storage/drafts.ts';

export type LessonDraft = Saved<{ readonly source: string }>;

/** The lesson in the editor. Opening one never touches another: its first edit starts a draft. */
class Manuscript {
  /** Undefined until a lesson has been opened. */
  text = $state<string>();
  draft = $state.raw<LessonDraft>();
  /** Drafts that storage refused. They last as long as the tab. */
  #unsaved = $state.raw<readonly LessonDraft[]>([]);
  readonly #drafts = lessonDrafts();

  constructor() {
    addEventListener('beforeunload', (event) => this.#unsaved.length > 0 && event.preventDefault());
  }

  get isUnsaved(): boolean {
    return this.#unsaved.some((each) => each === this.draft);
  }

  get damaged(): boolean {
    return this.#drafts.damaged;
  }

  list(): LessonDraft[] {
    return [...this.#unsaved, ...this.#drafts.list()];
  }

  open(draft?: LessonDraft, text = draft?.source ?? ''): void {
    [this.draft, this.text] = [draft, text];
  }

  edit(source: string): void {
    const saved = this.#drafts.save({ source }, this.draft);
    const others = this.#unsaved.filter((each) => each !== this.draft);
    this.open(saved ?? { source, id: `unsaved ${Math.random()}` });
    this.#unsaved = saved || !this.draft ? others : [this.draft, ...others];
  }

  remove(draft: LessonDraft): void {
    this.#unsaved = this.#unsaved.filter((each) => each !== draft);
    this.#drafts.remove(draft);
  }
}

/** Other pages hand it a lesson, which must arrive even if storage is blocked. */
export const manuscript = new Manuscript();

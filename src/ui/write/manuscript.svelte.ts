import { lessonDrafts } from '../../course/drafts.ts';
import type { Saved } from '../../storage/drafts.ts';

export type LessonDraft = Saved<{ readonly source: string }>;

/** The lesson in the editor. Opening one never touches another: its first edit starts a draft. */
class Manuscript {
  /** Undefined until a lesson has been opened. */
  text = $state<string>();
  isUnsaved = $state(false);
  draft = $state.raw<LessonDraft>();
  readonly drafts = lessonDrafts();

  open(draft?: LessonDraft, text = draft?.source ?? ''): void {
    [this.draft, this.text, this.isUnsaved] = [draft, text, false];
  }

  edit(text: string): void {
    const saved = this.drafts.save({ source: text }, this.draft);
    [this.text, this.draft, this.isUnsaved] = [text, saved ?? this.draft, !saved];
  }
}

/** Other pages hand it a lesson, which must arrive even if storage is blocked. */
export const manuscript = new Manuscript();

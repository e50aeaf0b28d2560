import * as z from 'zod/mini';
import { Drafts } from '../storage/drafts.ts';
import { Slot } from '../storage/slot.ts';

const draft = z.object({ id: z.string(), source: z.string() });

/** The lessons that the user is writing. None is dropped unless they delete it. */
export const lessonDrafts = (): Drafts<{ readonly source: string }> =>
  new Drafts(new Slot('lessons', 1, z.array(draft)));

/** It works on a lesson with mistakes in it, too. */
export const titleIn = (lesson: string): string =>
  /^# +(\S.*)/m.exec(lesson)?.[1]?.trim() ?? 'Untitled';

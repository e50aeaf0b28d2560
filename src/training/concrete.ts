// Chats that teach the whole trace, as the playground asks for it.
import { subjectOf } from '../experiment/subject.ts';
import { annotated } from '../predict/annotated.ts';
import { writeEffects } from '../predict/effect-list.ts';
import { mustTell } from '../predict/gbnf.ts';
import { entriesOf, type Entry } from '../predict/notation.ts';
import { whyNotPredictable } from '../predict/predict.ts';
import { tracePrompt, writeTrace } from '../predict/whole-trace.ts';
import { statementAt, type Outline } from '../trace/outline.ts';
import { CALLS } from './families/calls.ts';
import { COLLECTIONS } from './families/collections.ts';
import { CONTROL } from './families/control.ts';
import { VALUES } from './families/values.ts';
import type { Maker } from './maker.ts';
import { fill } from './template.ts';

export const concrete: Maker = {
  share: 16,
  families: { ...VALUES, ...CONTROL, ...COLLECTIONS, ...CALLS },

  async make(id, template, making) {
    const { recipe, random, options } = making;
    const code = fill(template, random).sound;
    const { real } = await subjectOf({ id, code }, making, options);
    const { outline, isWhole, unknown } = real;
    const entries = entriesOf(real.rows);
    if (whyNotPredictable(real) || !isWhole || unknown.visits.size > 0) return undefined;
    if (entries.length > recipe.rows) return undefined;
    if (entries.some((entry) => isSilentAssignment(entry, outline))) return undefined;
    const told =
      recipe.detail === 'lines' ? entries.map(({ line }) => ({ line, changes: [] })) : entries;
    return {
      code,
      prompt: [...tracePrompt(annotated), { role: 'user', content: annotated.listing(outline) }],
      reply: writeTrace(told, annotated, outline),
    };
  },
};

/** Such as `n += 0`. The trace has nothing to say of it, and the grammar allows no such silence. */
function isSilentAssignment(entry: Entry, outline: Outline): boolean {
  const statement = statementAt(outline, entry.line);
  return !!statement && mustTell(statement, outline) && writeEffects(entry) === '';
}

// Chats that teach a fix from one failing test, which comes with its real trace half the time.
import { subjectOf } from '../experiment/subject.ts';
import { resultOf } from '../programs/script.ts';
import { fenced, fixPrompt } from '../studies/repair/prompts.ts';
import { reportsOn } from '../studies/repair/strategies.ts';
import { asSubject, runTest } from '../studies/repair/tests.ts';
import { BUGS } from './families/bugs.ts';
import { split, type Maker } from './maker.ts';
import { fill } from './template.ts';

export const repairs: Maker = {
  share: 1,
  familiesIn: (part) => split(Object.keys(BUGS), part),

  async make(id, making) {
    const { python, random, options } = making;
    const { sound, faulty } = fill(BUGS[id] as string, random);
    const [task, fixed = '', call] = sound.split('\n\n');
    const [, code = ''] = faulty.split('\n\n');
    const { real, resultName } = await subjectOf({ id, code: fixed, call }, making, options);
    const expected = resultOf(real.trace, resultName);
    if (expected === undefined) return undefined;
    const failure = await runTest(code, { call, expected }, { python, ...options });
    if (failure.passes) return undefined;
    const subject = asSubject(failure, making);
    const { plain, traced } = reportsOn({ failure, subject, spec: { task } });
    return { code, prompt: fixPrompt(random.pick([plain, traced])), reply: fenced(fixed) };
  },
};

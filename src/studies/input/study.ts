// Input prediction, after CRUXEval (arXiv 2401.03065). The wording and the examples are ours.
import { Unsuitable, type Study } from '../../experiment/study.ts';
import { outputOf, type Subject } from '../../experiment/subject.ts';
import { literal } from '../../predict/gbnf.ts';
import { asPrinting } from '../../programs/script.ts';
import { firstOutside } from '../../trace/literal/tokens.ts';
import { askToFill, CONDITIONS, costOf, MEASURES, scoreOf, type Prompt } from '../assertion.ts';
import { functionIn, judgeInput, type Target } from './judge.ts';

const PROMPT: Prompt = {
  task: 'Give the call with any arguments, in place of ??, that make the assertion hold.',
  shots: [
    { question: 'def f(a, b):\n    return a * 2 + b\nassert f(??) == 9', answer: 'f(4, 1)' },
    {
      question:
        "def f(word):\n    word = word + 'o'\n    return [word, len(word)]\nassert f(??) == ['two', 3]",
      reasoning:
        "- word ends as 'two'.\n- An 'o' was added, so it started as 'tw'.\n- len('two') is 3.",
      answer: "f('tw')",
    },
  ],
};

export const inputStudy: Study = {
  id: 'input',
  title: 'Input prediction',
  about: 'Which arguments give this result? As in CRUXEval.',
  conditions: CONDITIONS,
  baseline: 'the output is given as the only argument',
  measures: MEASURES,
  runsModelCode: true,
  cost: costOf,
  questions: (subject) => (targetOf(subject), ['input']),

  async ask(subject, _, asking) {
    const { python, signal } = asking;
    const target = targetOf(subject);
    const { code, name, output, stdin = '' } = target;
    const assertion = `assert ${name}(??) == ${output}`;
    const line = `${literal(`${name}(`)} [^\\n]*`;
    const reply = await askToFill(PROMPT, `${code}\n${assertion}`, line, asking);
    const said = reply && callIn(reply, name);
    const status = said === undefined ? 'cut-off' : await judgeInput(python, target, said, signal);
    const trivial = await judgeInput(python, target, `${name}(${output})`, signal);
    const isCall = status === 'right' || status === 'wrong';
    return {
      status,
      asked: assertion,
      expected: subject.item.call ?? '',
      said: said ?? '',
      score: scoreOf(status),
      baseline: scoreOf(trivial === 'right' ? 'right' : 'wrong'),
      // In giving these arguments, the model predicts that they lead to the output.
      view: isCall
        ? {
            source: asPrinting({ code, call: said }),
            stdin,
            prediction: { mode: 'output', stdout: output },
          }
        : { source: subject.source, stdin },
    };
  },
};

function targetOf(subject: Subject): Target {
  const { code, call, stdin } = subject.item;
  const name = functionIn(code, call);
  if (!name) throw new Unsuitable('It is not a function with arguments to ask for.');
  return { code, name, stdin, output: outputOf(subject) };
}

/** The call and nothing after it, so that `f(0) or True` earns nothing. */
function callIn(reply: string, name: string): string {
  const text = reply.slice(Math.max(reply.indexOf(`${name}(`), 0));
  const inside = text.indexOf('(') + 1;
  const close = inside > 0 ? firstOutside(text.slice(inside), ')') : undefined;
  return close === undefined ? text : text.slice(0, inside + close + 1);
}

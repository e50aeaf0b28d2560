import type { FigureRef } from './published.ts';
import type { SectionSpec } from './section.ts';

/** The headings of the arms of training/claim/arms.py. Each has a series for each condition. */
const ARMS = {
  code: 'Code only',
  verdicts: 'Verdicts only',
  values: 'Symbolic traces',
  constraints: 'With constraints',
  run: 'Runs of one input',
};
const CONDITIONS = { direct: 'Asked at once', reasoning: 'Asked after reasoning' };

/** The headings of the parts of training/claim/examples.ts. */
export const TESTS = {
  seen: 'Familiar kinds',
  unseen: 'Unseen kinds',
  withheld: 'Withheld property',
  safety: 'The data set safety',
};

type Arm = keyof typeof ARMS;
type Condition = keyof typeof CONDITIONS;

export const CLAIM_SERIES = Object.keys(ARMS).flatMap((arm, entrant) =>
  Object.keys(CONDITIONS).map((condition) => ({ arm: arm as Arm, entrant, condition })),
);

const seriesOf = (arm: Arm, condition: Condition) => ({
  of: 'claim',
  series: CLAIM_SERIES.findIndex((each) => each.arm === arm && each.condition === condition),
});

const accuracy = (arm: Arm, condition: Condition, test = 'unseen'): FigureRef => ({
  ...seriesOf(arm, condition),
  id: `accuracy/${test}`,
});

const MEASURES = { accuracy: 'right verdicts', recall: 'recall', alarms: 'false alarms' };

export const CLAIM_SECTION: SectionSpec = {
  title: 'Do symbolic traces teach a model to find bugs?',
  about:
    'Copies of the built-in model were trained in five ways, with equal tokens and three seeds, ' +
    'on pairs of programs that differ in one number. One of each pair can fail, so chance is 50%. ' +
    'Recall is the share of failing programs that it flags, and false alarms the share of safe ' +
    'ones. Each interval covers the variation between pairs, and between seeds. Symbolic traces ' +
    'taught this model nothing. It learned most from ordinary runs of an input that the solver ' +
    'had shown to fail, where it picks an input and works the program out. No copy beats chance ' +
    'on programs that read like a person’s, so none makes the guess in “Can it fail?”.',
  tables: Object.entries(MEASURES).flatMap(([rows, measure]) =>
    Object.entries(CONDITIONS).map(([condition, asked]) => ({
      title: `${asked}: ${measure}`,
      columns: Object.fromEntries(
        Object.entries(ARMS).map(([arm, title]) => [
          title,
          seriesOf(arm as Arm, condition as Condition),
        ]),
      ),
      rows,
    })),
  ),
  paper: {
    name: 'arXiv 2605.06184',
    findings: [
      {
        says: 'Symbolic traces, together with reasoning, teach a model to find violations.',
        test: 'Right verdicts on unseen kinds after reasoning: traces with constraints, minus code only',
        figure: accuracy('constraints', 'reasoning'),
        is: 'above',
        than: accuracy('code', 'reasoning'),
      },
      {
        says: 'Traces of bugs, together with reasoning, beat the code alone.',
        test: 'Right verdicts on unseen kinds after reasoning: runs of one input, minus code only',
        figure: accuracy('run', 'reasoning'),
        is: 'above',
        than: accuracy('code', 'reasoning'),
      },
      {
        says: 'Training on the code alone doesn’t.',
        test: 'Right verdicts on unseen kinds after reasoning: code only, minus chance',
        figure: accuracy('code', 'reasoning'),
        is: 'level',
        than: 0.5,
      },
      {
        says: 'The traces help most if the model is asked to reason.',
        test: 'Runs of one input, on unseen kinds: after reasoning, minus at once',
        figure: accuracy('run', 'reasoning'),
        is: 'above',
        than: accuracy('run', 'direct'),
      },
      {
        says: 'Traces that spell out their constraints help most.',
        test: 'On unseen kinds after reasoning: traces with constraints, minus those without',
        figure: accuracy('constraints', 'reasoning'),
        is: 'above',
        than: accuracy('values', 'reasoning'),
      },
      {
        says: 'The gain carries over to other properties.',
        test: 'Runs of one input, on the withheld property after reasoning, minus chance',
        figure: accuracy('run', 'reasoning', 'withheld'),
        is: 'above',
        than: 0.5,
      },
    ],
  },
};

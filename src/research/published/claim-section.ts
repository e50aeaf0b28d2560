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
  safety: 'Realistic programs',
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
    'Copies of the built-in model were asked whether any input makes a short function fail. The ' +
    'functions come in pairs that differ in one number, and one of each pair can fail, so chance is ' +
    '50%. Each copy was first trained in one of five ways, with equal tokens and three seeds: on the ' +
    'code only; on the verdicts only; on symbolic traces, which write values as formulas of the ' +
    'input; on those with their constraints, the conditions that lead to the failure; or on runs of ' +
    'one input, which are ordinary traces of an input that fails one of the pair.\n' +
    'Symbolic traces taught this model nothing. Bare verdicts taught it a little. It learned most ' +
    'from runs of one input, but only if it may reason, by trying an input before it answers. No ' +
    'copy beats chance on realistic programs, so the playground leaves that question to the solver ' +
    'and to general models.\n' +
    'Familiar kinds are new pairs like those of training. Unseen kinds put their steps in a new ' +
    'order. The withheld property is a bad index, which no training program has. The realistic ' +
    'programs are from the data set “safety”. Recall is the share of failing programs that a copy ' +
    'flags, and means little unless it is above the false alarms, the share of safe ones. Each ' +
    'interval covers the variation between pairs, and between seeds.',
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
        says: 'Training on the code alone teaches it nothing.',
        test: 'Right verdicts on unseen kinds after reasoning: code only, minus chance',
        figure: accuracy('code', 'reasoning'),
        is: 'level',
        than: 0.5,
      },
      {
        says: 'Training on traces helps most if the model is asked to reason. Here that holds only for runs of one input, which are not symbolic.',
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

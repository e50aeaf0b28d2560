import type { SectionSpec } from './section.ts';

const [WHOLE, BY_STEP] = [0, 1];

const traced = (series: number) => ({
  'The lessons': { of: 'lessons', series },
  'Beginner-style': { of: 'beginners', series },
  Generated: { of: 'trace', series },
  CRUXEval: { of: 'cruxeval', series },
});

/** The headings of the map of blind spots, by the ids of tools/results/probes.ts. */
export const PROBE_TITLES = {
  sum: 'Digits in a sum',
  product: 'Digits in a product',
  loop: 'Passes of a loop',
  depth: 'Depth of calls',
  index: 'Items in a list that it indexes',
  sort: 'Items in a list that it sorts',
  reverse: 'Letters in a word that it reverses',
  alias: 'Names for a list that changes',
  distance: 'Lines since a variable was set',
};

export const BUILTIN_SECTIONS: readonly SectionSpec[] = [
  {
    title: 'The built-in model',
    about:
      'How well does it trace programs that it was not trained on? A changing step is one that ' +
      'changes a variable or prints. Step by step, the model is told the truth after each row. ' +
      'The beginner-style programs are longer than the lessons’, and a model wrote them. The ' +
      'generated ones are new to it, but come from the generator that it was trained on. CRUXEval’s ' +
      'functions are far from anything in its training. The baseline always runs the next line, ' +
      'and changes nothing. A reply that is cut off or unreadable counts neither way.',
    tables: [
      {
        title: 'Step by step',
        columns: traced(BY_STEP),
        rows: { 'Changing steps right': 'changed' },
        showsBaseline: true,
      },
      {
        title: 'Writing the whole trace alone',
        columns: traced(WHOLE),
        rows: { 'Changing steps right': 'changed', 'Exact traces': 'exact' },
        showsBaseline: true,
      },
      {
        title: 'Steps right by construct, step by step',
        columns: traced(BY_STEP),
        rows: {
          Assignments: 'construct/assignment',
          'Changes in place': 'construct/mutation',
          'if and elif': 'construct/branch',
          'for and while': 'construct/loop',
          'return and yield': 'construct/return',
          Printing: 'construct/print',
          Exceptions: 'construct/exception',
        },
      },
    ],
    paper: {
      name: 'Meta’s CWM, and arXiv 2505.04441',
      findings: [
        {
          says: 'A model trained on traces can get about 97% of CRUXEval’s steps right (CWM, with 32 billion parameters).',
          test: 'Changing steps right on CRUXEval, step by step, minus 97%',
          figure: { of: 'cruxeval', id: 'changed', series: BY_STEP },
          is: 'level',
          than: 0.97,
        },
        {
          says: 'Exact traces are much rarer on unfamiliar programs than on students’ (GPT-4: 15% against at most 50%).',
          test: 'Exact traces on CRUXEval, minus those on the lessons',
          figure: { of: 'cruxeval', id: 'exact' },
          is: 'below',
          than: { of: 'lessons', id: 'exact' },
        },
      ],
    },
  },
  {
    title: 'Where it is unsure',
    about:
      'The less sure the model is of a row, the more often that row is wrong, so the playground ' +
      'marks rows under 80%. That limit was chosen on other programs than these. The probability ' +
      'is the model’s own chance of writing just that row, before Lockstep rules out text that is ' +
      'not a row. In a whole trace, a row also counts as wrong if it carries a mistake forward.',
    tables: [
      {
        title: 'Rows right by their probability, step by step',
        columns: traced(BY_STEP),
        rows: 'probability',
      },
      {
        title: 'Rows right by their probability, in a whole trace',
        columns: traced(WHOLE),
        rows: 'probability',
      },
    ],
  },
  {
    title: 'Its blind spots',
    about:
      'Each chart takes one tiny program, and makes one thing about it larger. It gives how often ' +
      'the model’s trace ends in the right output. Python is right at every size, and the model only near the sizes that it has seen.',
    tables: Object.entries(PROBE_TITLES).map(([rows, title]) => ({
      title,
      columns: { 'Right output': { of: 'blind-spots' } },
      rows,
    })),
  },
  {
    title: 'Output prediction',
    about:
      'What does a call return? The built-in model’s answer is read from its trace. The baseline ' +
      'answers with the call’s first argument.',
    tables: [
      {
        title: 'Right outputs, of all replies',
        columns: { Generated: { of: 'output-generated' }, CRUXEval: { of: 'output' } },
        rows: { 'pass@1': 'pass@1' },
        showsBaseline: true,
      },
    ],
    paper: {
      name: 'CRUXEval (arXiv 2401.03065)',
      findings: [
        {
          says: 'Small general models get about a third of CRUXEval’s outputs right (phi-2: 33.5%).',
          test: 'pass@1 on CRUXEval, minus 33.5%',
          figure: { of: 'output', id: 'pass@1' },
          is: 'level',
          than: 0.335,
        },
      ],
    },
  },
  {
    title: 'Runtime behaviour',
    about:
      'Four questions about one line of a generated function, which the built-in model answers ' +
      'from one trace. Incremental Consistency gives full marks only if all four are right. The ' +
      'baseline says that every line runs, no variable has a value, and no line follows.',
    tables: [
      {
        title: 'Right answers',
        columns: { 'The built-in model': { of: 'runtime' } },
        rows: {
          'Does the line run?': 'coverage',
          'The value after it': 'state',
          'The next line': 'path',
          'The output': 'output',
          'Incremental Consistency': 'consistency',
        },
        showsBaseline: true,
      },
    ],
    paper: {
      name: 'REval (arXiv 2403.16437)',
      findings: [
        {
          says: 'Whether a line runs is easier to say than the value after it (GPT-4-Turbo: 88.4% against 71.4%).',
          test: 'Right on whether it runs, minus right on the value',
          figure: { of: 'runtime', id: 'coverage' },
          is: 'above',
          than: { of: 'runtime', id: 'state' },
        },
        {
          says: 'The next line is harder to say than the output (57.7% against 82.6%).',
          test: 'Right on the next line, minus right on the output',
          figure: { of: 'runtime', id: 'path' },
          is: 'below',
          than: { of: 'runtime', id: 'output' },
        },
        {
          says: 'A model’s consistency is far below its accuracy on outputs (42.5% against 82.6%).',
          test: 'Incremental Consistency, minus right on the output',
          figure: { of: 'runtime', id: 'consistency' },
          is: 'below',
          than: { of: 'runtime', id: 'output' },
        },
      ],
    },
  },
  {
    title: 'Robustness',
    about:
      'Is the built-in model still right about a generated function when its input is changed, or ' +
      'its code is rewritten to do the same thing? It sees one letter of each name, so renaming ' +
      'can hardly mislead it. The baseline answers with the call’s first argument.',
    tables: [
      {
        title: 'Right outputs',
        columns: { 'The built-in model': { of: 'robustness' } },
        rows: {
          'The original': 'original',
          'Other inputs that return': 'mutated',
          'Other inputs that raise': 'raising',
          Rewrites: 'rewritten',
          'Right on all its inputs': 'psr',
        },
        showsBaseline: true,
      },
      {
        title: 'By rewrite',
        columns: { 'Right outputs': { of: 'robustness' } },
        rows: 'rewritten',
      },
      {
        title: 'By decisions on the path',
        columns: { 'Right outputs': { of: 'robustness' } },
        rows: 'decisions',
      },
    ],
    paper: {
      name: 'arXiv 2604.16320',
      findings: [
        {
          says: 'Accuracy drops when the input is changed a little (GPT-5.2: by 19.5 points).',
          test: 'Right on other inputs that return, minus right on the original',
          figure: { of: 'robustness', id: 'drop/mutated' },
          is: 'below',
          than: 0,
        },
        {
          says: 'Accuracy drops when the program is rewritten.',
          test: 'Right on rewrites, minus right on the original',
          figure: { of: 'robustness', id: 'drop/rewritten' },
          is: 'below',
          than: 0,
        },
        {
          says: 'Inputs that raise an exception are the hardest.',
          test: 'Right on inputs that raise, minus right on those that return',
          figure: { of: 'robustness', id: 'raising' },
          is: 'below',
          than: { of: 'robustness', id: 'mutated' },
        },
        {
          says: 'Accuracy falls with the number of decisions on the path.',
          test: 'Right with 1 or 2 decisions, minus right with none',
          figure: { of: 'robustness', id: 'decisions/1' },
          is: 'below',
          than: { of: 'robustness', id: 'decisions/0' },
        },
      ],
    },
  },
];

import type { SectionSpec } from './section.ts';

export const GENERAL_SECTIONS: readonly SectionSpec[] = [
  {
    title: 'Input prediction',
    about:
      'Which arguments make a function return this value? This study and those after it need a ' +
      'general model. The baseline passes the output as the argument.',
    tables: [
      {
        title: 'Right inputs, of all replies',
        columns: { CRUXEval: { of: 'input' } },
        rows: { 'pass@1': 'pass@1' },
        showsBaseline: true,
      },
    ],
    paper: {
      name: 'CRUXEval (arXiv 2401.03065)',
      findings: [
        {
          says: 'A general model does better than trivial answers (CodeLlama-7B: 35.9%).',
          test: 'pass@1, minus the baseline’s',
          figure: { of: 'input', id: 'pass@1' },
          is: 'above',
          than: 'baseline',
        },
      ],
    },
  },
  {
    title: 'Repair',
    about:
      'Does a failing test’s trace help a model to fix a beginner’s bug? The baseline leaves the ' +
      'program as it is.\n' +
      'The probes, on fewer programs, ask whether the model can read a trace at all: it must copy ' +
      'each line’s effects beside the code, or write the trace itself. Their baseline says that no ' +
      'line does anything. This model copies hardly better than that, so a trace may be lost on it.',
    tables: [
      {
        title: 'Fixes',
        columns: {
          'The error alone': { of: 'repair' },
          'With the trace': { of: 'repair', series: 1 },
        },
        rows: { 'Pass every test': 'cfa', 'Came back unchanged': 'unchanged' },
        showsBaseline: true,
      },
      {
        title: 'Probes',
        columns: {
          'Correct programs': { of: 'repair-probes' },
          'Buggy programs': { of: 'repair-probes', series: 1 },
        },
        rows: {
          'Copied exactly': 'collated',
          'Lines copied rightly': 'lines',
          'Changing steps right': 'changed',
        },
        showsBaseline: true,
      },
    ],
    paper: {
      name: 'arXiv 2505.04441',
      findings: [
        {
          says: 'Adding the trace does not reliably beat the error alone.',
          test: 'Fixes that pass with the trace, minus with the error alone',
          figure: { of: 'repair', id: 'cfa', series: 1 },
          is: 'level',
          than: { of: 'repair', id: 'cfa' },
        },
        {
          says: 'A model traces buggy programs worse than correct ones.',
          test: 'Changing steps right in buggy programs, minus in correct ones',
          figure: { of: 'repair-probes', id: 'changed', series: 1 },
          is: 'below',
          than: { of: 'repair-probes', id: 'changed' },
        },
      ],
    },
  },
  {
    title: 'Verdicts and triage',
    about:
      'Can any input make a program fail? Half of these programs can, and the solver says which. ' +
      'In triage the model only rates each program, and the solver checks the most suspect first.',
    tables: [
      {
        title: 'Verdicts',
        columns: { 'Asked for the verdict alone': { of: 'verdict' } },
        rows: {
          'Right verdicts': 'accuracy',
          Recall: 'recall',
          'False alarms': 'matrix/holds/violates',
        },
      },
      {
        title: 'Triage',
        columns: { 'Rated 5 or more': { of: 'triage' } },
        rows: { Recall: 'recall' },
      },
    ],
    paper: {
      name: 'arXiv 2605.06184',
      findings: [
        {
          says: 'Models confirm safe programs well, and miss violations.',
          test: 'Right on failing programs, minus right on safe ones',
          figure: { of: 'verdict', id: 'recall' },
          is: 'below',
          than: { of: 'verdict', id: 'matrix/holds/holds' },
        },
      ],
    },
  },
];

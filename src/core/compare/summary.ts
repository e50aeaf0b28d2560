import { count } from '../text/format.ts';
import { CONDITION, shownOutput, workingIn } from '../trace/index.ts';
import { firstMistake, type Comparison, type Difference, type Unjudged } from './comparison.ts';
import { sharedLength } from './output.ts';

/** A sentence in parts, so that a page can set the code in it apart. */
export type Sentence = readonly (string | { readonly code: string })[];

/** What happened, in one sentence, and then how. */
export interface Summary {
  readonly headline: string;
  readonly details: readonly Sentence[];
}

const CAUSES: Record<Unjudged['cause'], string> = {
  random: 'depends on a random choice',
  clock: 'depends on the clock',
  address: 'depends on where an object is in memory',
  'set-order': 'depends on the order of a set',
  unseen: 'depends on a file, or on arguments, that the prediction was made without',
  module: 'is inside a module, where the prediction differs from Python',
  'own-text': 'has an object that its class’s __repr__ or __str__ may write that way',
  unfinished: 'is as far as Python’s run is followed',
  'syntax-error': 'never runs, since the program has a syntax error',
};

const RESULTS: Partial<typeof CAUSES> = {
  'own-text': 'so that value is not judged',
  module: 'but only the main file’s lines are judged',
};

export const plainText = (sentence: Sentence): string =>
  sentence.map((part) => (typeof part === 'string' ? part : `\`${part.code}\``)).join('');

/** `who` starts a sentence, as "The model" does. `length` is the number of real steps. */
export function summarize(comparison: Comparison, who: string, length: number): Summary {
  const { verdict, mode, divergences, unjudged } = comparison;
  const [first] = divergences;
  if (first) {
    const told = first.differences.slice(0, first.kind === 'path' ? 1 : 3);
    const details = told.map((each) => explain(each, first.line));
    const working = workingIn(firstMistake(comparison)?.predicted ?? []);
    if (working) details.push(['Its working: ', { code: working }]);
    if (mode === 'output') {
      if (length > 0)
        details.push([`They first differ at step ${first.step + 1}, on line ${first.line}.`]);
      const subject = first.kind === 'exception' ? 'how the program ends' : 'the output';
      return { headline: `${who} gets ${subject} wrong.`, details };
    }
    const follows = `${who} follows Python for ${count(first.step, 'step')}, then`;
    if (first.kind === 'ended-early') return { headline: `${follows} stops too soon.`, details };
    if (first.kind === 'ran-on') return { headline: `${follows} keeps going.`, details };
    const headline =
      first.step === 0
        ? `${who} goes wrong at the very first step, on line ${first.line}.`
        : `${follows} goes wrong on line ${first.line}.`;
    return { headline, details };
  }
  if (verdict === 'agrees') {
    const agreement =
      mode === 'output'
        ? 'gets the output right'
        : `follows Python all the way, for ${count(length, 'step')}`;
    return { headline: `${who} ${agreement}.`, details: [] };
  }
  if (verdict === 'unjudged' && unjudged) {
    const { step, cause } = unjudged;
    const [reason, result] = [
      CAUSES[cause],
      RESULTS[cause] ?? 'so what follows from it is not judged',
    ];
    return {
      headline: `${who} makes no mistake that can be judged.`,
      details: [[`Step ${step + 1} ${reason}, ${result}.`]],
    };
  }
  return {
    headline: `${who}’s reply ${verdict === 'cut-off' ? 'was cut off' : 'could not be read'}.`,
    details: [['That is not a mistake about Python, and none was found in the rest of it.']],
  };
}

/** One difference in words. `line` is the line that Python ran. */
export function explain(difference: Difference, line: number): Sentence {
  if ('predictedLine' in difference) {
    const { kind, predictedLine } = difference;
    if (kind === 'ended-early') return [`It ends there, but Python goes on with line ${line}.`];
    if (kind === 'ran-on') return [`The program is over, but it goes on to line ${predictedLine}.`];
    if (predictedLine === line)
      return [`It and Python differ on how many times line ${line} runs.`];
    return [`It goes to line ${predictedLine}, but Python runs line ${line} next.`];
  }
  const { kind } = difference;
  const texts = [difference.real, difference.predicted].map((text) =>
    text && kind === 'output' ? shownOutput(text) : text,
  );
  const shared = sharedLength(texts[0] ?? '', texts[1] ?? '');
  const [real, predicted] = texts.map((text) =>
    text === null ? null : text ? code(text, shared) : 'an empty line',
  );
  if ('name' in difference) {
    const { name, callee } = difference;
    if (name === CONDITION && real && predicted)
      return ['It says the condition is ', predicted, '. In Python it is ', real, '.'];
    if (callee) {
      const given = (text: string | null) =>
        code(text === null ? `no ${name}` : `${name} = ${text}`);
      const says = ['It says ', code(callee), ' is called with ', given(difference.predicted)];
      return [...says, '. Python calls it with ', given(difference.real), '.'];
    }
    const says = predicted
      ? ['It says ', code(name), ' becomes ', predicted]
      : ['It deletes ', code(name)];
    const python = real ? ['. In Python it becomes ', real, '.'] : ['. Python deletes it.'];
    if (kind === 'missed-change') return ['It leaves ', code(name), ' unchanged', ...python];
    if (kind === 'value') return [...says, ...python];
    return real
      ? [...says, '. In Python it stays ', real, '.']
      : [...says, '. In Python it has no value here.'];
  }
  const verb = { return: 'return', exception: 'raise', output: 'print' }[difference.kind];
  const says = predicted
    ? [`It says the ${kind === 'return' ? 'call' : 'program'} ${verb}s `, predicted]
    : [`It says nothing is ${verb.replace(/e?$/, 'ed')}`];
  return [...says, `. Python ${verb}s `, real ?? 'nothing', '.'];
}

/** A long text is cut down to the part around `at`. */
function code(text: string, at = 0): { code: string } {
  const oneLine = (at > 50 ? `…${text.slice(at - 30)}` : text).replaceAll('\n', ' ⏎ ');
  return { code: oneLine.length > 120 ? `${oneLine.slice(0, 119)}…` : oneLine };
}

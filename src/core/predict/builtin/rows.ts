// A row is a line of the listing, a tab, the working, `⇒` and the effects. It starts with an `@`
// for each call in progress: `@5|| t+= p*2⇥ p=3;3*2→6; t=4;4+6→10⇒ t=10`.
import { isOwnStep, type Row, type Run, type Visit } from '../../run/index.ts';
import type { PredictedStep, Prediction, Statement } from '../../trace/index.ts';
import { firstOutside, isFullyWritten } from '../../values/index.ts';
import { entryOf } from '../notation.ts';
import type { Listing } from './listing.ts';
import { workingOf } from './working.ts';

const ROW = /^@*(\d+)\|[^\t]*\t((?:"(?:[^"\\]|\\.)*"|[^"⇒])*)⇒(.*)$/s;
const EFFECT = /(?:"(?:[^"\\]|\\.)*"|[^;])+/gs;
const VERB = /^ (True|False|del|prints|writes|calls|returns|yields|raises)\b(.*)$/s;
const TARGETS = /^\s*(?:for\s+([^.[]+?)\s+in\s|((?:[\p{ID_Continue}, *()]+[-+*/%]*=(?!=))+))/u;

/** The model writes a row for each visit to a statement but these, even where a person might not. */
function isWritten({ kind, line }: Statement, { outline }: Listing): boolean {
  const isControl = /^\s*(while|except)\b/.test(outline.lines[line - 1] ?? '');
  return kind !== 'silent' && (kind !== 'formality' || isControl);
}

/** What really happened, a row to an entry, and an empty one for a row that goes unwritten. */
export function trueRows(projection: Run, listing: Listing, count = Infinity): string[] {
  const workings = new Map<Visit, string[][]>();
  return projection.rows.slice(0, count).map((row) => {
    const { visit } = row;
    const head = listing.head(visit.statement);
    if (!head || (row.role === 'optional' && !isWritten(visit.statement, listing))) return '';
    if (!workings.has(visit)) workings.set(visit, workingOf(visit, projection));
    const notes = workings.get(visit)?.[visit.rows.indexOf(row)] ?? [];
    const working = listing.shorthand.write(notes.join(';')).replaceAll('⟲', ' left');
    const effects = effectsIn(row, projection, listing).join(';');
    return `${'@'.repeat(depthOf(visit))}${head}\t${working}⇒${effects}\n`;
  });
}

function depthOf({ caller }: Visit): number {
  let depth = 0;
  for (let visit = caller; visit; visit = visit.caller) depth++;
  return depth;
}

function effectsIn(row: Row, projection: Run, { shorthand }: Listing): string[] {
  const { test, changes, returns, yields, raises } = entryOf(row);
  const say = (verb: string, python: string | undefined) =>
    python === undefined ? [] : ` ${verb}${shorthand.write(python).replace(/^\w/, ' $&')}`;
  const output = row.steps.map((step) => step.output ?? '').join('');
  const printed = output.endsWith('\n')
    ? ` prints"${shorthand.strings.write(output.slice(0, -1))}"`
    : ` writes"${shorthand.strings.write(output)}"`;
  const last = row.steps.at(-1);
  const given = last?.changes.filter(({ after }) => after && !after.includes('…'));
  const call = `${last?.frame.name}(${given?.map(({ name, after }) => `${name}=${after}`)})`;
  const assigned = raises ? [] : assignedBy(row, projection);
  // What the line itself names comes before what changes through it.
  const isNamed = ([name]: (typeof changes)[number]) => row.visit.statement.reads.includes(name);
  const ordered = [...assigned, ...changes.filter(isNamed), ...changes];
  return [
    test === undefined ? [] : ` ${test ? 'True' : 'False'}`,
    [...new Map(ordered)].map(([name, value]) =>
      shorthand.write(value === null ? `del ${name}` : `${name}=${value}`),
    ),
    output === '' ? [] : printed,
    say('calls', last?.event === 'call' ? call : undefined),
    say('returns', returns?.includes('…') ? '...' : returns),
    say('yields', yields?.includes('…') ? '...' : yields),
    say('raises', raises),
  ].flat();
}

/** The names that a row assigns to, as it lists them, whether or not their values change. */
function assignedBy(row: Row, { outline, trace }: Run): [string, string | null][] {
  const { statement, rows, enters } = row.visit;
  const [, looped, assigned] = TARGETS.exec(outline.lines[statement.line - 1] ?? '') ?? [];
  const isPlain = statement.kind === 'plain' && firstOutside(assigned ?? '', '=') !== undefined;
  const targets = (statement.kind === 'for' && enters && looped) || (isPlain && assigned) || '';
  const step = row.steps.findLast((each) => isOwnStep(row, each));
  if (!step || row !== rows.at(-1) || step.event === 'call' || step.event === 'yield') return [];
  return (targets.normalize('NFKC').match(/\p{ID_Continue}+/gu) ?? []).flatMap((name) => {
    const value = outline.variables.includes(name) ? trace.valueAt(step.index, name) : null;
    return value !== null && isFullyWritten(value) ? [[name, value]] : [];
  });
}

/** Reads rows up to the first that can't be read. One that is still being written doesn't count. */
export function readRows(
  reply: string,
  finished: boolean,
  listing: Listing,
  probabilities: readonly number[] = [],
): Prediction {
  const steps: PredictedStep[] = [];
  const rows = reply.split('\n').slice(0, finished ? undefined : -1);
  for (const [at, row] of rows.filter(Boolean).entries()) {
    const stated = readRow(row, listing);
    if (!stated) return { steps, ending: 'unreadable' };
    if (at in probabilities) stated[0].probability = probabilities[at];
    steps.push(...stated);
  }
  return { steps, ending: finished ? 'complete' : 'cut-off' };
}

/** The steps that one of the model's rows states. Undefined if the text is not a row. */
export function readRow(
  text: string,
  { statements, shorthand }: Listing,
): [PredictedStep, ...PredictedStep[]] | undefined {
  const [, number, working = '', effects = ''] = ROW.exec(text.replace(/\n$/, '')) ?? [];
  const line = statements[Number(number) - 1]?.line;
  if (!line) return undefined;
  const step: PredictedStep = { event: 'line', line, changes: {} };
  const notes = shorthand.read(working.replace(/ left\b/, '⟲')).replace('⟲', 'items left: ');
  if (notes) step.working = notes;
  const further: PredictedStep[] = [];
  const pairsIn = (list: string) =>
    Object.fromEntries(
      splitOutside(list).map((pair) => {
        const at = pair.indexOf('=');
        return [shorthand.read(pair.slice(0, at)), shorthand.read(pair.slice(at + 1))];
      }),
    );
  for (const effect of effects.match(EFFECT) ?? []) {
    const [, verb, object = ''] = VERB.exec(effect) ?? [];
    const value = shorthand.read(object);
    if (verb === 'True' || verb === 'False') step.test = verb === 'True';
    else if (verb === 'del') step.changes = { ...step.changes, [value]: null };
    else if (verb === 'prints') step.output = `${shorthand.strings.read(object)}\n`;
    else if (verb === 'writes') step.output = shorthand.strings.read(object);
    else if (verb === 'calls') {
      const changes = pairsIn(object.slice(object.indexOf('(') + 1, -1));
      further.push({ event: 'call', line, changes });
    } else if (verb === 'raises') {
      further.push({ event: 'raise', line, changes: {}, exception: { type: value } });
    } else if (verb) {
      further.push({ event: verb === 'yields' ? 'yield' : 'return', line, changes: {}, value });
    } else if (effect.includes('=')) step.changes = { ...step.changes, ...pairsIn(effect) };
    else return undefined;
  }
  return [step, ...further];
}

function splitOutside(list: string): string[] {
  const comma = firstOutside(list, ',');
  if (comma === undefined) return list === '' ? [] : [list];
  return [list.slice(0, comma), ...splitOutside(list.slice(comma + 1))];
}

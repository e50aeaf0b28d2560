import type { Decision, Ending, Path } from '../search/messages.ts';
import { inputText } from '../search/verification.ts';

/** A line that ran, with the symbolic values that it changed and the decisions that it made. */
interface SymbolicStep {
  readonly line: number;
  readonly changes: Record<string, string>;
  readonly decisions: Decision[];
}

/** Leaves out the `watch` decisions, which are the verifier's own, unless one ended the run. */
export function shownDecisions({ decisions, ending }: Path, from: number, to: number): Decision[] {
  const endedBy = ending.kind === 'violation' ? ending.property : undefined;
  const decisive = endedBy === 'range' || endedBy === 'termination' ? decisions.at(-1) : undefined;
  return decisions.slice(from, to).filter((each) => each.kind !== 'watch' || each === decisive);
}

/** The path must come from `Verifier.follow`, which records its states. */
export function symbolicSteps(path: Path): SymbolicStep[] {
  const steps: SymbolicStep[] = [];
  const frames: { line: number; values: Record<string, string> }[] = [];
  let decided = 0;
  const stepAt = (line: number): SymbolicStep => {
    if (steps.at(-1)?.line !== line) steps.push({ line, changes: {}, decisions: [] });
    return steps.at(-1) as SymbolicStep;
  };
  for (const { event, line, values, decisions } of path.states) {
    if (event === 'call') {
      // A length is decided before the function that takes the input is entered.
      const made = shownDecisions(path, decided, decisions);
      if (made.length > 0) stepAt(frames.at(-1)?.line ?? line).decisions.push(...made);
      decided = decisions;
      frames.push({ line, values: {} });
    }
    const frame = frames.at(-1);
    if (!frame) continue;
    const changes = Object.entries(values).filter(
      ([name, text]) => frame.values[name] !== text && name !== text,
    );
    const made = shownDecisions(path, decided, decisions);
    if (changes.length + made.length > 0) {
      const step = stepAt(frame.line);
      Object.assign(step.changes, Object.fromEntries(changes));
      step.decisions.push(...made);
    }
    decided = decisions;
    frame.values = values;
    if (event === 'return') frames.pop();
    if (event === 'line') steps.push({ line: (frame.line = line), changes: {}, decisions: [] });
  }
  return steps;
}

export function endingText(ending: Ending): string {
  if (ending.kind === 'violation') return ending.message;
  if (ending.kind === 'finished') return 'It ends normally.';
  return ending.kind === 'excluded' ? 'It breaks an assumption.' : ending.reason;
}

/**
 * Writes a path as the lines that ran, and how it ends. With `values`, each line has its symbolic
 * values. With `constraints`, it has its conditions, and the input that meets them all comes last.
 */
export function symbolicTraceText(
  source: string,
  path: Path,
  { values = true, constraints = true } = {},
): string {
  const lines = source.split('\n');
  const rows = symbolicSteps(path).map(({ line, changes, decisions }) => {
    const code = lines[line - 1]?.trim() ?? '';
    const changed = Object.entries(values ? changes : {}).map(
      ([name, text]) => `${name} = ${text}`,
    );
    const conditions = constraints ? decisions.map(({ text }) => `needs ${text}`) : [];
    const notes = [...conditions, ...changed.filter((text) => text !== code)];
    return notes.length > 0 ? `${code}  # ${notes.join('; ')}` : code;
  });
  const solved = constraints && path.inputs.length > 0 ? [`Met by ${inputText(path.inputs)}`] : [];
  return [...rows, endingText(path.ending), ...solved].join('\n');
}

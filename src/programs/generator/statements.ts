// Writes statements from templates, and keeps the scope up to date with each line.
import type { Topic } from './constructs.ts';
import { IMMUTABLE, type Block, type Draft, type Variable } from './draft.ts';
import { call, fill, introduce, samplesFor, type Filled } from './expressions.ts';
import { CALLS, JUMPS, STATEMENTS } from './rules/index.ts';
import { bind, needs, resolve, unmet, type Rules, type Slots } from './template.ts';

const MAX_NESTING = 3;
const indentOf = (line: string) => (line.length - line.trimStart().length) / 2;

/** About how many rows a template adds to a trace. A function's body counts twice. */
function estimate(template: string): number {
  const passes = [1];
  let steps = 0;
  for (const line of template.split('\n')) {
    const [text, depth] = [line.trim(), indentOf(line)];
    const here = passes[depth] ?? 1;
    const isLoop = /^(for|while) /.test(text);
    passes[depth + 1] =
      here * (isLoop ? 3 : text.startsWith('def ') ? 2 : /^(if|el|except)/.test(text) ? 0.5 : 1);
    if (!/^(else|try|finally|\.\.\?|$)/.test(text)) steps += here * (isLoop ? 4 : 1);
  }
  return steps;
}

/** Writes one of the rules that takes about `room` rows or fewer. Returns whether one was found. */
export function writeRule(
  draft: Draft,
  rules: Rules,
  room: number,
  given: Slots = new Map(),
): boolean {
  const { random } = draft;
  const nesting = draft.depth - draft.frame.depth;
  for (let attempt = 0; attempt < 8; attempt++) {
    const template = resolve(random, random.weighted(rules)).trim();
    if (!draft.permits(template)) continue;
    if (nesting >= MAX_NESTING && template.includes('\n')) continue;
    if (draft.depth > 0 && /^ *(def|class|import|from) /m.test(template)) continue;
    if ((draft.frame.depth > 0 || draft.loops.length > 0) && template.includes('^(')) continue;
    const wanted = needs(template);
    if (draft.loops.length > 0 && wanted.some(({ access }) => access === 'shrink')) continue;
    const missing = unmet(draft, wanted);
    // Statements that work on what is already there are preferred.
    if (
      missing > 0 &&
      draft.variables.length > 1 &&
      !random.chance((nesting > 0 ? 0.15 : 0.4) ** missing)
    )
      continue;
    if (estimate(template) * draft.passes + missing > room * 1.2 + 1.5) continue;
    writeTemplate(draft, template, room, given);
    return true;
  }
  return false;
}

/** Writes one statement or idiom on the topic, or a plain one if none fits in `room` rows. */
export function writeStatement(
  draft: Draft,
  room: number,
  topic: Topic = draft.random.weighted(draft.topics),
): void {
  const { random } = draft;
  const callable = draft.visible(
    ({ signature }) => !!signature && signature.steps * draft.passes <= room + 1,
  );
  if (callable.length > 0 && random.chance(callable.some(({ read }) => !read) ? 0.6 : 0.22)) {
    writeCall(draft, draft.choose(callable), room);
  } else if (
    !writeRule(draft, STATEMENTS[topic], room) &&
    !writeRule(draft, STATEMENTS.arithmetic, room)
  ) {
    writeTemplate(draft, 'print($output)', room);
  }
}

/** Writes a statement that calls the function, and often uses its result. */
export function writeCall(draft: Draft, callee: Variable, room: number): void {
  const returns = callee.signature?.returns ?? 'none';
  const rules = (CALLS[returns] ?? CALLS.other ?? []).map(
    ([weight, text]) => [weight, text.replaceAll('+R', `+${returns}`)] as const,
  );
  if (!writeRule(draft, rules, room, new Map([['f', callee]]))) draft.write(call(draft, callee));
}

/** Writes one or more statements, in about `room` rows. */
function writeBody(draft: Draft, room: number): void {
  const { random } = draft;
  const end = draft.steps + room;
  const count = random.weighted([
    [60, 1],
    [32, 2],
    [8, 3],
  ]);
  for (let at = 0; at < count && (at === 0 || draft.steps + draft.passes <= end); at++) {
    const mayJump = draft.blocks.at(-1)?.kind === 'for' && at < count - 1;
    if (mayJump && random.chance(0.25) && writeRule(draft, JUMPS, Infinity)) continue;
    const topic = random.chance(0.4) ? 'arithmetic' : random.chance(0.2) ? 'branch' : undefined;
    writeStatement(draft, end - draft.steps, topic);
  }
}

/** Writes a template whose choices are made. Its lines are indented by two spaces. */
export function writeTemplate(
  draft: Draft,
  template: string,
  room: number,
  given: Slots = new Map(),
): void {
  const base = draft.depth;
  const slots = new Map(given);
  const wanted = needs(template);
  const spare = Math.max(0, room - estimate(template) * draft.passes);
  const later: Variable[] = [];
  if (base === draft.frame.depth) draft.frame.start = draft.lines.length;
  bind(draft, wanted, slots);
  for (const line of template.split('\n')) {
    const text = line.trim();
    if (text === '') continue;
    while (draft.depth > base + indentOf(line)) close(draft);
    if (text === '...') writeBody(draft, draft.passes + spare * 0.6);
    else if (text === '..?') {
      if (spare >= draft.passes && draft.random.chance(0.25))
        writeStatement(
          draft,
          Math.min(spare / 2, draft.passes * 2),
          draft.depth > base ? undefined : 'arithmetic',
        );
    } else later.push(...writeLine(draft, text, slots));
  }
  while (draft.depth > base) close(draft);
  draft.variables.push(...later.map((variable) => ({ ...variable, depth: base })));
  for (const { slot, access, least, type } of wanted) {
    const variable = slots.get(slot) as Variable;
    if (access !== 'read') variable.read = false;
    if (access === 'shrink')
      variable.facts.size =
        least > 0 && /^(ints|strs)$/.test(type) ? Math.max(0, variable.facts.size - least) : 0;
  }
}

/** Closes a block. A function in a template is taken to be called twice. */
function close(draft: Draft): void {
  const body = draft.blocks.at(-1)?.kind === 'def' ? draft.steps : 0;
  draft.close();
  draft.steps += body * 2;
}

/** Writes a line, and opens its block if it has one. Returns the variables that come into scope later. */
function writeLine(draft: Draft, text: string, slots: Slots): Variable[] {
  const opens = /:( \^\(.*\))?$/.test(text);
  const fresh = introduce(draft, text, slots, draft.depth + (opens ? 1 : 0));
  const filled = fill(draft, text, slots);
  const [code = '', ...typed] = filled.code.split(' ^(');
  draft.stdin.push(...typed.map((line) => line.slice(0, -1).replaceAll('"', '')));
  draft.write(code);
  if (/^(for|while) /.test(code)) draft.steps += draft.passes * 3;
  for (const [, variable] of fresh) learn(variable, filled, code);
  const target = filled.values[0]?.variable;
  if (target && fresh.length === 0 && code.startsWith(`${target.name} = `)) {
    target.facts = {
      ...target.facts,
      samples: IMMUTABLE.includes(target.type)
        ? samplesFor(target.type, filled.values.toReversed())
        : target.facts.samples,
    };
  }
  if (opens) {
    draft.open(blockOf(code, filled, slots));
    for (const { name } of slots.values()) draft.frame.names.add(name);
  }
  draft.variables.push(...fresh.filter(([sign]) => sign === '+').map(([, variable]) => variable));
  return fresh.filter(([sign]) => sign === '^').map(([, variable]) => variable);
}

/** Records what a line shows about a variable that it introduces. */
function learn(variable: Variable, { values }: Filled, code: string): void {
  const others = values.filter((value) => value.variable !== variable);
  const whole = others.find((value) => code === `${variable.name} = ${value.code}`);
  const isCopy = /^\w+ = (\w+(\[:\]|\.copy\(\))|(list|dict)\(\w+\))$/.test(code);
  const origin = whole ?? (isCopy ? others[0] : undefined);
  if (whole?.variable)
    variable.facts = IMMUTABLE.includes(variable.type)
      ? { ...whole.variable.facts }
      : whole.variable.facts;
  else if (origin && origin.size > 0)
    variable.facts = { size: origin.size, samples: origin.samples };
  else {
    const samples = code.includes(' in range(') ? [1, 2] : samplesFor(variable.type, others);
    variable.facts = { size: 0, samples, shared: !code.endsWith(' = []') };
  }
}

function blockOf(code: string, { values }: Filled, slots: Slots): Block {
  const locked = values.flatMap(({ variable }) => variable ?? []);
  if (code.startsWith('for '))
    return { kind: 'for', passes: Math.max(0, ...values.map(({ size }) => size)) || 3, locked };
  if (code.startsWith('while ')) return { kind: 'while', passes: 3, locked: [...slots.values()] };
  if (code.startsWith('def ')) return { kind: 'def', passes: 1, locked: [] };
  return { kind: 'other', passes: /^(if|el|except)/.test(code) ? 0.55 : 1, locked: [] };
}

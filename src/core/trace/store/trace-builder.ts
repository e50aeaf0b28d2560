import { getOrInsert } from '../../collections/lookup.ts';
import { splitLines } from '../outline.ts';
import { FRAME_KINDS, type Value } from '../state.ts';
import {
  EXPRESSION_KINDS,
  NOTE_KINDS,
  UNKNOWABLES,
  type Limit,
  type Note,
  type Outcome,
  type StepEvent,
  type Trace,
  type Unknowable,
} from '../trace.ts';
import { hasChanges } from './changes.ts';
import { FileHistory } from './file-history.ts';
import { History, type Time } from './history.ts';
import { LogReader, MalformedLog, Op } from './log.ts';
import { indexOfName, MAIN, type Code } from './scope.ts';
import { StepTable, type Activation, type InputPiece, type StepRow } from './step-table.ts';
import { StoredTrace } from './stored-trace.ts';

const OBJECT_KINDS = [
  'sequence',
  'set',
  'mapping',
  'instance',
  'class',
  'function',
  'generator',
  'opaque',
  'view',
  'array',
] as const;

export interface Capacity {
  readonly steps: number;
  /** Characters, on standard output and standard error together. */
  readonly output: number;
  /** Megabytes, for the files that the program writes. */
  readonly memory: number;
}

/** A frame on the stack, with its line and the time at which it last ran. */
interface Running {
  readonly activation: Activation;
  line: number;
  lastRan: Time;
}

/** Builds a trace from a log as it arrives. Throws `MalformedLog` at anything out of place. */
export class TraceBuilder {
  /** The limit that the log has run into. Nothing after that point is taken in. */
  full: Limit | undefined;
  readonly #history = new History();
  readonly #steps = new StepTable();
  readonly #files: FileHistory;
  readonly #codes: Code[] = [];
  /** The file that the next code is in. */
  #source: Pick<Code, 'file' | 'module'> = { module: { name: '__main__', frame: MAIN } };
  readonly #stack: Running[] = [];
  #open: StepRow | undefined;
  #unknowable: Unknowable | undefined;
  /** Those of the open step. If that comes to nothing, they go to the step before. */
  #notes: Omit<Note, 'step'>[] = [];
  #stdout = '';
  #stderr = '';

  constructor(private readonly capacity: Capacity) {
    this.#files = new FileHistory(capacity.memory * 2 ** 20);
  }

  get length(): number {
    return this.#steps.length;
  }

  /** A rough count of the bytes held, not counting the text of atoms. */
  get size(): number {
    return this.#history.size + this.#files.size + 48 * (this.length + this.#steps.parts.length);
  }

  append(entries: readonly unknown[]): void {
    const log = new LogReader(entries);
    while (!log.done && !this.full) this.#apply(log);
  }

  finish(python: string, outcome: Outcome): Trace {
    this.closeStep();
    const stdout = this.#stdout.slice(0, this.#steps.printed.at(this.length - 1));
    const stores = [this.#steps, this.#history, this.#files] as const;
    return new StoredTrace(...stores, python, stdout, this.#stderr, outcome);
  }

  #apply(log: LogReader): void {
    const operation = log.operation();
    if (typeof operation === 'string')
      return this.#bind(this.#top().activation.frame, operation, log);
    if (operation < 0) return void this.#openStep('line', ~operation);
    switch (operation) {
      case Op.CALL:
      case Op.RESUME:
        return this.#enter(log.count(), log.count(), log.count(), operation === Op.RESUME);
      case Op.BACK:
        this.#openStep('back', 0);
        return;
      case Op.RETURN:
      case Op.YIELD:
        this.#openStep(operation === Op.RETURN ? 'return' : 'yield', log.count(), log.value());
        return;
      case Op.RAISE: {
        const step = this.#openStep('raise', log.count(), log.count());
        if (!log.skipNull()) step.message = log.text();
        return;
      }
      case Op.LEAVE:
        return this.#leave();
      case Op.CODE:
        this.#codes.push({
          name: log.text(),
          kind: log.oneOf(FRAME_KINDS),
          free: log.texts(),
          globals: log.texts(),
          ...this.#source,
        });
        return;
      case Op.MODULE: {
        const [name, file] = [log.text(), log.text()];
        this.#source = { file, module: { name, frame: MAIN } };
        this.#steps.modules.set(file, splitLines(log.text()));
        return;
      }
      case Op.NEW:
        return this.#history.create(log.count(), log.oneOf(OBJECT_KINDS), log.text(), log.text());
      case Op.SPLICE:
        return this.#history.splice(log.count(), log.count(), log.count(), log.values());
      case Op.BIND:
        return this.#bind(log.count(), log.text(), log);
      case Op.OUTPUT:
        this.#stdout += this.#fitOutput(log.text());
        return;
      case Op.ERROR_OUTPUT: {
        const text = this.#fitOutput(log.text());
        this.#stderr += text;
        return this.#addNote('error', text);
      }
      case Op.PART:
      case Op.FAILED_PART: {
        const [id, value, raises] = [log.count(), log.value(), operation === Op.FAILED_PART];
        this.#history.check(value);
        const { frame } = this.#top().activation;
        this.#steps.parts.push({
          id,
          frame,
          value,
          raises,
          time: this.#history.now,
          step: this.length,
        });
        return;
      }
      case Op.NOTE:
        return this.#addNote(log.oneOf(NOTE_KINDS), log.text());
      case Op.UNKNOWABLE: {
        const source = log.oneOf(UNKNOWABLES);
        this.#unknowable ??= source;
        return;
      }
      case Op.EXPRESSION:
        return this.#addExpression(log);
      case Op.PROMPT: {
        const text = log.text();
        return this.#addInput({ kind: 'prompt', at: this.#stdout.length - text.length, text });
      }
      case Op.TYPED:
        return this.#addInput({ kind: 'typed', at: this.#stdout.length, text: log.text() });
      default:
        this.#files.apply(operation, log, this.length);
        if (this.#files.size > this.capacity.memory * 2 ** 20) this.full = 'memory';
    }
  }

  #addNote(kind: Note['kind'], text: string): void {
    this.#notes.push({ kind, text, at: this.#stdout.length });
  }

  #addInput(piece: InputPiece): void {
    if (this.#open) (this.#open.inputs ??= []).push(piece);
  }

  #addExpression(log: LogReader): void {
    const kind = log.oneOf(EXPRESSION_KINDS);
    const [line, start, end, value] = [log.count(), log.count(), log.count(), log.value()];
    this.#history.check(value);
    if (!this.#open) throw new MalformedLog('No step is open.');
    const time = this.#history.now;
    (this.#open.expressions ??= []).push({ kind, line, start, end, value, time });
  }

  #top(): Running {
    const top = this.#stack[this.#stack.length - 1];
    if (!top) throw new MalformedLog('No frame is running.');
    return top;
  }

  #enter(frame: number, codeNumber: number, line: number, resumed: boolean): void {
    this.closeStep();
    const code = this.#codes[codeNumber];
    if (!code) throw new MalformedLog(`There is no code ${codeNumber}.`);
    if (!this.#history.has(frame)) this.#history.create(frame, 'frame', 'frame', code.name);
    const caller = this.#stack[this.#stack.length - 1];
    if (!caller && frame !== MAIN) throw new MalformedLog('The main file must come first.');
    if (code.file !== undefined && code.kind === 'module') {
      code.module.frame = frame;
      this.#history.moduleFrames.set(`<module ${code.module.name}>`, frame);
    }
    const activation = {
      frame,
      code,
      resumed,
      step: this.length,
      depth: this.#stack.length,
      caller: caller?.activation,
      callerLine: caller?.line ?? 0,
      mainLine: caller && code.file !== undefined ? caller.activation.mainLine || caller.line : 0,
    };
    this.#stack.push({ activation, line, lastRan: this.#history.now });
    // A module starts before its first line.
    if (caller) this.#openStep('call', line || 1);
  }

  #leave(): void {
    this.closeStep();
    this.#stack.pop();
    this.#openStep('back', 0);
  }

  /** A `line` of 0 keeps the line that the frame was already on. */
  #openStep(event: StepEvent, line: number, value?: Value): StepRow {
    this.closeStep();
    if (value !== undefined) this.#history.check(value);
    const top = this.#top();
    top.line = line || top.line;
    const begin = this.#history.now;
    const since = event === 'back' ? top.lastRan : begin;
    this.#open = { event, line: top.line, activation: top.activation, since, begin, value };
    return this.#open;
  }

  /** Ends the step that is open, which may turn out to be one too many. */
  closeStep(): void {
    const step = this.#open;
    if (!step) return;
    this.#open = undefined;
    this.#keep(step);
    const { parts } = this.#steps;
    const reported = parts.findLastIndex((part) => part.step !== this.length) + 1;
    if (!this.full) for (const part of parts.slice(reported)) part.step--;
    if (this.#notes.length === 0 || this.full === 'steps') return;
    const last = this.length - 1;
    const kept = getOrInsert(this.#steps.notes, last, () => []);
    for (const note of this.#notes.splice(0)) kept.push({ ...note, step: last });
  }

  #keep(step: StepRow): void {
    const end = (this.#top().lastRan = this.#history.now);
    const hasDetails =
      step.expressions ?? step.inputs ?? this.#unknowable ?? this.#files.concerns(this.length);
    if (step.event === 'back' && !hasDetails && !this.#hasEffects(step, end)) return;
    if (this.length >= this.capacity.steps) {
      this.full = 'steps';
      return;
    }
    step.unknowable = this.#unknowable;
    this.#unknowable = undefined;
    this.#steps.push(step, end, this.#stdout.length);
  }

  #hasEffects({ activation: { frame, code }, since, begin }: StepRow, end: Time): boolean {
    const printed = this.#stdout.length > this.#steps.printed.at(this.length - 1);
    const movesTurtle = this.#notes.some(({ kind }) => kind === 'turtle');
    return printed || movesTurtle || hasChanges(this.#history, { frame, code, since, begin, end });
  }

  #bind(frame: number, name: string, log: LogReader): void {
    const value = log.skipNull() ? null : log.value();
    const { latest } = this.#history.entity(frame);
    const place = indexOfName(latest, name);
    const removed = place < latest.length ? 2 : 0;
    if (removed || value !== null) {
      this.#history.splice(frame, place, removed, value === null ? [] : [name, value]);
    }
  }

  #fitOutput(text: string): string {
    const room = this.capacity.output - this.#stdout.length - this.#stderr.length;
    if (text.length > room) this.full = 'output';
    return text.slice(0, room);
  }
}

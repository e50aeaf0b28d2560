import { MISCONCEPTION_IDS, type MisconceptionId } from '../diagnose/misconceptions.ts';
import { toCsv } from '../storage/csv.ts';
import { Progress, type Score, type Standing } from './progress.ts';
import type { Student } from './roster.ts';

/** `avoided`: they met its trap and got it right. With none of these, there is no evidence. */
export type Evidence = Standing | 'avoided';

export interface ClassRow {
  readonly student: Student;
  /** Unlike any other in the table. */
  readonly name: string;
  readonly score: Score;
  readonly evidence: ReadonlyMap<string, Evidence>;
}

export interface ClassTable {
  readonly rows: readonly ClassRow[];
  /** The misconceptions that anyone has met, the most widely held first. */
  readonly columns: readonly { id: MisconceptionId; holders: number; met: number }[];
}

/** Of every lesson, or only of the one named. */
export function classTable(students: readonly Student[], lesson?: string): ClassTable {
  const sorted = students.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const rows = sorted.map((student, index): ClassRow => {
    const attempts = student.attempts.filter((each) => !lesson || each.lesson === lesson);
    const { scores, standings } = new Progress(attempts);
    const avoided = attempts
      .flatMap((each) => (each.kind === 'prediction' && each.right ? each.traps : []))
      .map((id): [string, Evidence] => [id, 'avoided']);
    const namesakes = sorted.slice(0, index).filter(({ name }) => name === student.name).length;
    const name = namesakes > 0 ? `${student.name} (${namesakes + 1})` : student.name;
    return { student, name, score: scores.learner, evidence: new Map([...avoided, ...standings]) };
  });
  const columns = MISCONCEPTION_IDS.map((id) => {
    const found = rows.flatMap(({ evidence }) => evidence.get(id) ?? []);
    return { id, holders: found.filter((each) => each === 'shown').length, met: found.length };
  });
  return {
    rows,
    columns: columns.filter(({ met }) => met > 0).sort((a, b) => b.holders - a.holders),
  };
}

/** It always has every misconception, in one order, so that two exports line up. */
export const classCsv = ({ rows }: ClassTable): string =>
  toCsv([
    ['student', 'answered', 'right_first_try', ...MISCONCEPTION_IDS],
    ...rows.map(({ name, score, evidence }) => [
      name,
      score.of,
      score.right,
      ...MISCONCEPTION_IDS.map((id) => evidence.get(id) ?? ''),
    ]),
  ]);

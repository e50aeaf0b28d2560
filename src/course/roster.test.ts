import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { classCsv, classTable } from './class-table.ts';
import { writeProgress } from './progress-file.ts';
import { enrol } from './roster.ts';

let clock = 0;
function tried(file, right, trap = 'call-copies', lesson = 'one') {
  const [at, traps] = [++clock, [trap]];
  return {
    kind: 'prediction',
    id: `#${at}`,
    at,
    lesson,
    file,
    right,
    model: null,
    shown: right ? [] : traps,
    traps,
  };
}
const exported = (name, attempts, file = 'lockstep-progress.json') =>
  new File([writeProgress({ name, attempts })], file);
const namesIn = ({ students }) => classTable(students).rows.map(({ name }) => name);

it('tells holding a misconception from overcoming it, avoiding it, and never meeting it', async () => {
  const { students } = await enrol(
    [],
    [
      exported('Holds', [tried('a', false), tried('b', true, 'elif-is-if', 'two')]),
      exported('Overcame', [tried('a', false), tried('b', true)]),
      exported('Avoided', [tried('a', true)]),
      exported('Absent', []),
    ],
  );
  const { rows, columns } = classTable(students);
  expect(rows.map(({ evidence }) => evidence.get('call-copies'))).toEqual([
    undefined,
    'avoided',
    'shown',
    'overcome',
  ]);
  expect(columns).toEqual([
    { id: 'call-copies', holders: 1, met: 3 },
    { id: 'elif-is-if', holders: 0, met: 1 },
  ]);
  expect(classTable(students, 'two').rows[2].score).toEqual({ right: 1, of: 1 });
});

it('joins one student’s exports, and keeps namesakes and desk-mates apart', async () => {
  const [a, b] = [tried('a', true), tried('b', false)];
  const intake = await enrol(
    [],
    [
      exported('', [a]),
      exported('Sam', [a, b]),
      exported('Sam', [tried('a', true)]),
      exported('Kim', [a, b, tried('c', true)]),
    ],
  );
  expect(namesIn(intake)).toEqual(['Kim', 'Sam', 'Sam (2)']);
  expect(intake.students[0].attempts).toEqual([a, b]);
  expect(intake.notes).toHaveLength(1);
});

it('reads a course site’s zip, and names each file that it leaves out', async () => {
  const anonymous = () => strToU8(writeProgress({ name: '', attempts: [tried('a', true)] }));
  const zip = zipSync({
    'Ann Lee_41_assignsubmission_file_/lockstep-progress (1).json': anonymous(),
    'bo_lockstep-progress.json': anonymous(),
    '__MACOSX/._bo.json': strToU8('junk'),
    'essay.docx': strToU8('PK'),
    'huge.json': new Uint8Array(3e6),
  });
  const intake = await enrol(
    [],
    [new File([zip], 'all.ZIP'), new File([zip.slice(0, 99)], 'cut.zip')],
  );
  expect(namesIn(intake)).toEqual(['Ann Lee', 'bo']);
  expect(intake.notes).toEqual([
    'cut.zip was left out. It is not a whole zip file.',
    'essay.docx was left out. It is not a whole file of Lockstep progress.',
    'huge.json was left out. It is over the limit of 2 MB.',
  ]);
});

it('keeps any name as text in the CSV', async () => {
  const names = ['=1+1\n2', '@home', 'Lee, "Al"', 'Zoë'];
  const { students } = await enrol(
    [],
    names.map((name) => exported(name, [tried('a', false)])),
  );
  const { data } = Papa.parse(classCsv(classTable(students)), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data.map(({ student }) => student).sort()).toEqual([
    "'=1+1\n2",
    "'@home",
    'Lee, "Al"',
    'Zoë',
  ]);
  expect(data[0]).toMatchObject({
    answered: '1',
    right_first_try: '0',
    'call-copies': 'shown',
    'elif-is-if': '',
  });
});

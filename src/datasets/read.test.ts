import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readDataSet } from './read.ts';

const read = (files) =>
  readDataSet(
    'mine',
    Object.entries(files).map(([path, content]) => ({ path, content: new Blob([content]) })),
  );
const lines = (...records) => records.map((each) => JSON.stringify(each)).join('\n');

const RECORDS = [
  { id: 'a', code: 'def f(x):\n    return x', input: "'é'", output: "'é'" },
  { id: 'b', code: 'def g(x, y):\n    return x + y', input: '1, 2', output: '3' },
];
const csv = (mark, header = ['id', 'code', 'input', 'output']) =>
  [header, ...RECORDS.map((each) => Object.values(each).map((cell) => `"${cell}"`))]
    .map((row) => row.join(mark))
    .join('\n');

describe('the same programs, however they were saved', () => {
  it.each([
    ['a.json', JSON.stringify(RECORDS, null, 2)],
    ['a.json', JSON.stringify({ source: 'CS101', Items: RECORDS })],
    ['a.json', JSON.stringify(Object.fromEntries(RECORDS.map(({ id, ...rest }) => [id, rest])))],
    ['A.JSONL', `\uFEFF${lines(...RECORDS).replace('\n', '\r\n\r\n')}\r\n`],
    ['a.txt', lines(...RECORDS)],
    ['a.csv', `\uFEFF${csv(',').replaceAll('\n', '\r\n')}`],
    [
      'a.csv',
      `Week 3, draft;;;\n;;;\n${csv(';', [' ID', 'Code', 'INPUT', 'Expected output'])}\n;;;\n`,
    ],
    ['a.csv', Buffer.from(`sep=;\n${csv(';')}`, 'latin1')],
    ['a.txt', Buffer.from(`\uFEFF${csv('\t')}`, 'utf16le')],
    ['a.zip', zipSync({ 'in/a.jsonl': strToU8(lines(...RECORDS)), '.DS_Store': strToU8('x') })],
  ])('%s (%#)', async (name, content) => {
    const plain = await read({ 'a.jsonl': lines(...RECORDS) });
    expect(plain.items.map(({ call }) => call)).toEqual(["f('é')", 'g(1, 2)']);
    expect(await read({ [name]: content })).toEqual(plain);
  });
});

it('names each bad row by its number, and keeps the rest', async () => {
  const { items, rejected } = await read({
    'a.csv':
      'Title\ncode,input,id\n\nprint(1),,one\n,,two\nprint(2),5,three\nprint(3),,one\nprint(1,2),,x\n"oops,,y',
    'b.jsonl': `{"code": "print(4)"}\n{"code": \n[1]\n{"code": "def f(a): pass", "input": [1]}`,
    'c.py': 'print(5)\r\n',
    'd.xlsx': 'PK',
  });
  expect(items.map(({ code }) => code)).toEqual(['print(1)', 'print(4)', 'print(5)']);
  expect(rejected.map(({ where, reason }) => `${where}: ${reason}`)).toEqual(
    [
      /a.csv, row 5: It has no code/,
      /row 6: It has an input, but no function/,
      /row 7: An earlier one has its id/,
      /row 8: It has more cells/,
      /row 9: Its quotes/,
      /b.jsonl, line 2: It is not whole JSON/,
      /line 3: It is not an object/,
      /line 4: Its “input” must be text/,
      /d.xlsx: .* Save the sheet as CSV/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

it.each([
  [{ 'a.csv': 'x,y\n1,2' }, 'a column called “code”'],
  [{ 'a.json': '[{"code": "x"}' }, 'neither JSON nor JSON Lines'],
  [{ 'a.zip': 'PK' }, 'damaged'],
  [{ 'a.zip': zipSync({ 'a.py': new Uint8Array(51e6) }, { level: 1 }) }, 'limit of 50 MB'],
  [{ 'a.csv': `code\n${'x\n'.repeat(20_001)}` }, 'limit of 20,000 programs'],
])('refuses what it can make nothing of (%#)', (files, cause) =>
  expect(read(files)).rejects.toThrow(cause),
);

it('keeps a number as it was written', async () => {
  const { items } = await read({
    'a.json': '{"code": "def f(x): pass", "input": 2.0, "output": 12345678901234567891}',
  });
  expect(items).toMatchObject([{ call: 'f(2.0)', output: '12345678901234567891' }]);
});

it('joins REval’s two files, for a function and for a class', async () => {
  const test = 'box = Box()\nassertEqual(box.put((1, 2)), 1)\nassertTrue(box.put(")"))\n';
  const asked = (task_id, input_idx) => ({
    task_id,
    tasks: [{ input_idx, task: [{ lineno: 2, var: 'x' }] }],
  });
  const { items, rejected } = await read({
    'data.jsonl': lines(
      {
        task_id: 'R/0',
        entry_point: 'g',
        code: 'G',
        inputs: ['(1,)', '([2], 3,)'],
        outputs: ['1', '2'],
      },
      { task_id: 'R/1', entry_point: 'Box', code: 'B', inputs: [test], outputs: [] },
    ),
    'tasks.jsonl': lines(asked('R/0', 1), asked('R/1', 0), asked('R/2', 0)),
  });
  const probes = [{ line: 2, variable: 'x' }];
  expect(items).toEqual([
    { id: 'R/0#1', family: 'R/0', code: 'G', call: 'g([2], 3)', output: '2', probes },
    {
      id: 'R/1#0',
      family: 'R/1',
      code: 'B\n\nbox = Box()\nbox.put((1, 2))',
      call: 'box.put(")")',
      probes,
    },
  ]);
  expect(rejected).toMatchObject([{ where: 'tasks.jsonl, line 3' }]);
});

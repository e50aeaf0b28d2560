// Reads JSON, JSON Lines and CSV into numbered rows. It knows nothing of what their fields mean.
import Papa from 'papaparse';
import { DataError } from './data-set.ts';

/** Its keys are in lower case, with `_` for a space or a hyphen. */
export type Fields = Readonly<Record<string, unknown>>;

export type Row = { readonly where: string } & (
  { readonly fields: Fields } | { readonly problem: string }
);

/** How far down a sheet its header may be. */
const HEADER_ROWS = 20;

const keyOf = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `needed` are names of which a row has one. They tell a header from a title above it. */
export function readRows(name: string, text: string, needed: readonly string[]): Row[] {
  if (!text.trim()) throw new DataError('It is empty.');
  const isJson =
    /\.(nd)?jsonl?$/i.test(name) || (!/\.[ct]sv$/i.test(name) && /^\s*[[{]/.test(text));
  return isJson ? jsonRows(name, keepNumbers(text), needed) : tableRows(name, text, needed);
}

/** Quotes the numbers that JavaScript would change, such as 2.0 and very long ones. */
const keepNumbers = (json: string): string =>
  json.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    token.startsWith('"') || /^-?\d{1,15}$/.test(token) ? token : `"${token}"`,
  );

export const parseExactly = (json: string): unknown => JSON.parse(keepNumbers(json));

/** Undefined unless it is an object. */
export function fieldsOf(value: unknown): Fields | undefined {
  if (!isObject(value)) return undefined;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [keyOf(key), field]));
}

function rowOf(where: string, value: unknown, more?: Fields): Row {
  const fields = fieldsOf(value);
  if (!fields) return { where, problem: 'It is not an object with named fields.' };
  return { where, fields: { ...more, ...fields } };
}

function jsonRows(name: string, text: string, needed: readonly string[]): Row[] {
  let whole: unknown;
  try {
    whole = JSON.parse(text);
  } catch (error) {
    const rows = jsonLines(name, text);
    if (!/^\s*\[/.test(text) && rows.some((row) => 'fields' in row)) return rows;
    throw new DataError(`It is neither JSON nor JSON Lines: ${(error as Error).message}`);
  }
  const isRow = (value: unknown) =>
    isObject(value) && Object.keys(value).some((key) => needed.includes(keyOf(key)));
  const inner = Object.values(whole ?? {}).filter(Array.isArray);
  const [list, another] = Array.isArray(whole) ? [whole] : inner.filter((each) => each.some(isRow));
  if (another) throw new DataError(`It has several lists of entries. Keep only one.`);
  if (list) return list.map((value, index) => rowOf(`${name}, entry ${index + 1}`, value));
  if (!Object.values(whole ?? {}).some(isRow)) return [rowOf(`${name}, entry 1`, whole)];
  const entries = isObject(whole) ? Object.entries(whole) : [];
  return entries.map(([id, value], index) => rowOf(`${name}, entry ${index + 1}`, value, { id }));
}

function jsonLines(name: string, text: string): Row[] {
  return text.split('\n').flatMap((line, index) => {
    const where = `${name}, line ${index + 1}`;
    try {
      return line.trim() ? rowOf(where, JSON.parse(line.replace(/^\uFEFF|,\s*$/g, ''))) : [];
    } catch {
      return { where, problem: 'It is not whole JSON.' };
    }
  });
}

function tableRows(name: string, text: string, needed: readonly string[]): Row[] {
  const isHeader = (cells: readonly string[]) => cells.some((cell) => needed.includes(keyOf(cell)));
  const widthWith = (delimiter: string) =>
    Papa.parse<string[]>(text, { delimiter, preview: HEADER_ROWS }).data.find(isHeader)?.length ??
    0;
  const [delimiter = ','] = [',', ';', '\t', '|'].sort((a, b) => widthWith(b) - widthWith(a));
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const top = data.slice(0, HEADER_ROWS).findIndex(isHeader);
  const header = data[top]?.map(keyOf);
  if (!header) throw new DataError(`It needs a header row with a column called “${needed[0]}”.`);
  const twice = header.find((key, index) => key && header.indexOf(key) < index);
  if (twice) throw new DataError(`It has two columns called “${twice}”. Keep only one.`);

  const misquoted = new Set(errors.flatMap(({ type, row }) => (type === 'Quotes' ? row : [])));
  return data.flatMap((cells, index): Row | [] => {
    const where = `${name}, row ${index + 1}`;
    if (index <= top || cells.every((cell) => cell.trim() === '')) return [];
    if (cells.every((cell, at) => keyOf(cell) === (header[at] ?? ''))) return [];
    if (misquoted.has(index)) {
      return { where, problem: 'Its quotes don’t pair up, so it may have taken in later rows.' };
    }
    if (cells.slice(header.length).some((cell) => cell.trim())) {
      return {
        where,
        problem: `It has more cells than the header. Quote any that hold “${delimiter}”.`,
      };
    }
    return { where, fields: Object.fromEntries(header.map((key, at) => [key, cells[at]])) };
  });
}

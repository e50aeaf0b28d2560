import Papa from 'papaparse';

/** With any apostrophes of its own, so that the one that is added can be told from them. */
const FORMULA = /^'*(\s*[=+\-@]|[\t\r])/;

/**
 * CSV that is safe to open in a spreadsheet: text that would be taken for a formula gets a leading
 * apostrophe, and a byte order mark tells Excel that it is UTF-8.
 */
export function toCsv(rows: readonly (readonly (string | number | boolean | null)[])[]): string {
  return `\uFEFF${Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA })}\r\n`;
}

/** A cell's text as it was before `toCsv`. */
export const fromCell = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

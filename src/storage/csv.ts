import Papa from 'papaparse';

/**
 * CSV that is safe to open in a spreadsheet: text that would be taken for a formula gets a leading
 * apostrophe, and a byte order mark tells Excel that it is UTF-8.
 */
export function toCsv(rows: readonly (readonly (string | number | boolean | null)[])[]): string {
  const escapeFormulae = /^\s*[=+\-@]|^[\t\r]/;
  return `\uFEFF${Papa.unparse(rows as unknown[][], { escapeFormulae })}\r\n`;
}

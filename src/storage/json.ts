/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One line of JSON Lines. */
export const toLine = (record: object): string => `${JSON.stringify(record)}\n`;

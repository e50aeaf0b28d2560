import { cleanText } from './decode.ts';
import { decoderFor, UTF_8, wideDecoder } from './encodings.ts';

/**
 * The text of a document, such as a lesson or a table, as editors and spreadsheets save it: UTF-8,
 * UTF-16 or Windows' own encoding, with any line ends. Undefined if it is not text.
 */
export function decodeDocument(bytes: Uint8Array): string | undefined {
  const text = wideDecoder(bytes)?.(bytes) ?? UTF_8(bytes) ?? decoderFor('cp1252')?.(bytes);
  return text === undefined || text.includes('\0') ? undefined : cleanText(text);
}

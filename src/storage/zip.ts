import { unzipSync } from 'fflate';

export interface Zipped {
  readonly path: string;
  /** Once it is unpacked. No more than this is ever taken out. */
  readonly bytes: number;
}

/** Folders, and the files that an operating system adds of its own accord. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.[^./]|Thumbs\.db$|desktop\.ini$)/i;

/** The files in a zip, with none of them unpacked. Undefined if it is not a whole zip. */
export function listZip(zip: Uint8Array): Zipped[] | undefined {
  const found: Zipped[] = [];
  try {
    unzipSync(zip, {
      filter({ name, originalSize }) {
        if (!CLUTTER.test(name)) found.push({ path: name, bytes: originalSize });
        return false;
      },
    });
    return found;
  } catch {
    return undefined;
  }
}

/** The files with these paths. Undefined if one of them is damaged or encrypted. */
export function unzip(
  zip: Uint8Array,
  paths: ReadonlySet<string>,
): Map<string, Uint8Array<ArrayBuffer>> | undefined {
  try {
    return new Map(Object.entries(unzipSync(zip, { filter: ({ name }) => paths.has(name) })));
  } catch {
    return undefined;
  }
}

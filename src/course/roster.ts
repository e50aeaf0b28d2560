// Gathers a class from the progress files that its students hand in.
import { listZip, unzip } from '../storage/zip.ts';
import { checkSize, readProgress, UnreadableProgress } from './progress-file.ts';
import { merge, type Attempt } from './progress.ts';

const ROSTER_LIMITS = { files: 1000, zipBytes: 50_000_000 };

export interface Student {
  readonly name: string;
  /** False if the name is only a guess, from a file's. */
  readonly isNamed: boolean;
  readonly attempts: readonly Attempt[];
}

export interface Intake {
  readonly students: readonly Student[];
  /** A sentence for each file that did not become a student of its own. */
  readonly notes: readonly string[];
}

interface HandedIn {
  readonly path: string;
  open(): Blob;
}

/** A file that can't be read is named in the notes, and the rest go on. */
export async function enrol(known: readonly Student[], files: readonly File[]): Promise<Intake> {
  const students = [...known];
  const notes: string[] = [];
  const attempt = (path: string, work: () => Promise<unknown>) =>
    work().catch((error: unknown) => {
      if (!(error instanceof UnreadableProgress)) throw error;
      notes.push(`${path} was left out. ${error.message}`);
    });

  let handedIn: HandedIn[] = [];
  for (const file of files) {
    await attempt(file.name, async () => (handedIn = handedIn.concat(await contentsOf(file))));
  }
  if (handedIn.length > ROSTER_LIMITS.files) {
    return {
      students,
      notes: [`That is over the limit of ${ROSTER_LIMITS.files} files at a time.`],
    };
  }
  for (const { path, open } of handedIn) {
    await attempt(path, async () => {
      const { name, attempts } = await readProgress(open());
      const student = { name: name || nameFrom(path), isNamed: name !== '', attempts };
      const earlier = students.find((each) => isSame(each, student));
      if (!earlier) return students.push({ ...student, attempts: merge(attempts) });
      const joined = { ...(name ? student : earlier), attempts: merge(earlier.attempts, attempts) };
      students[students.indexOf(earlier)] = joined;
      notes.push(`${path} has answers that ${earlier.name} had handed in, so the two are one row.`);
    });
  }
  return { students, notes };
}

/** A later export repeats the earlier one's answers. So may two people's, from one computer. */
function isSame(a: Student, b: Student): boolean {
  const isNamesake = a.name.toLowerCase() === b.name.toLowerCase();
  if (a.isNamed && b.isNamed && !isNamesake) return false;
  const ids = new Set(a.attempts.map(({ id }) => id));
  const isEmpty = ids.size === 0 || b.attempts.length === 0;
  return isEmpty ? isNamesake : b.attempts.some(({ id }) => ids.has(id));
}

/** Course sites put the student's name in the file's, or in that of a folder around it. */
function nameFrom(path: string): string {
  const names = path
    .split('/')
    .map((part) => part.replace(/lockstep-progress|\.json$|\(\d+\)|_\d+_assignsubmission.*/gi, ''))
    .map((part) => part.replace(/^[\s_-]+|[\s_-]+$/g, ''));
  return names.findLast(Boolean) ?? path;
}

/** The file itself, or those in it if it is a zip. */
async function contentsOf(file: File): Promise<HandedIn[]> {
  if (!/\.zip$/i.test(file.name)) return [{ path: file.name, open: () => file }];
  if (file.size > ROSTER_LIMITS.zipBytes) {
    throw new UnreadableProgress(`It is over the limit of ${ROSTER_LIMITS.zipBytes / 1e6} MB.`);
  }
  const zip = new Uint8Array(await file.arrayBuffer());
  const entries = listZip(zip);
  if (!entries) throw new UnreadableProgress('It is not a whole zip file.');
  if (entries.length === 0) throw new UnreadableProgress('It has no files in it.');
  return entries.map(({ path, bytes }) => ({
    path,
    open() {
      checkSize(bytes);
      const content = unzip(zip, new Set([path]))?.get(path);
      if (!content) throw new UnreadableProgress('It is damaged, or locked with a password.');
      return new Blob([content]);
    },
  }));
}

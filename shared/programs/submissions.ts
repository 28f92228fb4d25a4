// Finds each student's program among a learning platform's files.
import { unzipSync } from 'fflate';
import { decodeText } from './decode';
import { PROGRAM_LIMITS } from './program';

export const CLASS_LIMITS = { students: 1_000, bytes: 200_000_000 } as const;

/** The platform's zip, and a student's own inside it. */
const DEEPEST_ZIP = 2;

/** Moodle names a folder, or begins a file's name, so. The number is the worksheet's. */
const MOODLE_NAME = /(?:^|\/)([^/]*?)_(\d+)_assignsubmission_[a-z]+[_/]*(.*)$/s;
const CLUTTER = /(^|\/)(\.[^/]|__MACOSX\/|__pycache__\/|Thumbs\.db$|desktop\.ini$)|\/$/;
const PYTHON = /\.py$/i;
const ZIP = /\.zip$/i;

export interface ClassFile {
  path: string;
  /** Left out for a file that is not worth reading. */
  bytes?: Uint8Array;
}

export interface Author {
  student: string;
  /** Moodle's number for the student in this assignment. */
  participant?: string;
}

export type Submission = Author & {
  /** The file that is judged, or those among which none could be. */
  file: string;
} & (
    | { source: string; problem?: undefined }
    | { source?: undefined; problem: 'no-python' | 'several' | 'too-large' | 'not-text' }
  );

export class ClassTooLarge extends Error {}

export function isWorthReading(path: string, size: number): boolean {
  if (CLUTTER.test(path)) return false;
  return ZIP.test(path) || (PYTHON.test(path) && size <= PROGRAM_LIMITS.sourceBytes);
}

/** Puts a zip's files in its place. One that is damaged stays as it is. */
function unpacked(files: readonly ClassFile[], room: { bytes: number }, depth = 0): ClassFile[] {
  return files.flatMap((file) => {
    if (!file.bytes || !ZIP.test(file.path) || depth === DEEPEST_ZIP) return file;
    const names: string[] = [];
    let contents: Record<string, Uint8Array>;
    try {
      contents = unzipSync(file.bytes, {
        filter({ name, originalSize }) {
          names.push(name);
          return isWorthReading(name, originalSize) && (room.bytes -= originalSize) >= 0;
        },
      });
    } catch {
      return file;
    }
    if (room.bytes < 0) throw new ClassTooLarge();
    const inside = names.map((name) => ({
      path: `${file.path}/${name.replaceAll('\\', '/')}`,
      bytes: contents[name],
    }));
    return unpacked(inside, room, depth + 1);
  });
}

function withoutCommonFolders(files: ClassFile[]): ClassFile[] {
  const folder = /^[^/]*\//.exec(files[0]?.path ?? '')?.[0];
  if (!folder || files.some(({ path }) => !path.startsWith(folder))) return files;
  return withoutCommonFolders(
    files.map((file) => ({ ...file, path: file.path.slice(folder.length) })),
  );
}

interface Folder extends Author {
  files: ClassFile[];
}

/** Outside Moodle's layouts, each folder or file at the top is one student's. */
function foldersOf(files: ClassFile[]): Folder[] {
  const folders = new Map<string, Folder>();
  const add = (student: string, file: ClassFile, participant?: string): void => {
    const key = `${participant}/${student}`;
    if (!folders.has(key))
      folders.set(key, { student: student.normalize(), participant, files: [] });
    folders.get(key)?.files.push(file);
  };
  for (const file of files) {
    const [, student, participant, path = ''] = MOODLE_NAME.exec(file.path) ?? [];
    if (student !== undefined) add(student, { ...file, path }, participant);
  }
  for (const file of withoutCommonFolders(files.filter(({ path }) => !MOODLE_NAME.test(path)))) {
    const [top = '', ...rest] = file.path.split('/');
    if (rest.length > 0) add(top.replace(ZIP, ''), { ...file, path: rest.join('/') });
    else add(top.replace(/\.[^.]*$/, ''), file);
  }
  return [...folders.values()];
}

function narrowed<Item>(items: Item[], fits: (item: Item) => boolean): Item[] {
  return items.some(fits) ? items.filter(fits) : items;
}

function sourceOf({ bytes }: ClassFile): string | undefined {
  try {
    return bytes && decodeText(bytes);
  } catch {
    return undefined;
  }
}

function submissionOf({ files, ...who }: Folder, task: string): Submission {
  const listed = (all: ClassFile[]): string => all.map(({ path }) => path).join(', ');
  const python = files
    .filter(({ path }) => PYTHON.test(path))
    .map((file) => ({ ...file, source: sourceOf(file) }));
  const programs = narrowed(python, ({ source = '' }) =>
    /^\s*(from|import) ringleader\b/m.test(source),
  );
  const isNamedForTask = ({ path }: ClassFile): boolean =>
    path.toLowerCase().split('/').at(-1)?.includes(task) ?? false;
  const candidates = narrowed(programs, isNamedForTask);
  const [chosen, another] = candidates;
  if (!chosen) return { ...who, file: listed(files), problem: 'no-python' };
  if (another) return { ...who, file: listed(candidates), problem: 'several' };
  const { path: file, bytes, source } = chosen;
  return source === undefined
    ? { ...who, file, problem: bytes ? 'not-text' : 'too-large' }
    : { ...who, file, source };
}

/** Throws `ClassTooLarge`. */
export function submissionsIn(files: readonly ClassFile[], task: string): Submission[] {
  const all = unpacked(files, { bytes: CLASS_LIMITS.bytes }).filter(
    ({ path }) => !CLUTTER.test(path),
  );
  const folders = foldersOf(all);
  if (folders.length > CLASS_LIMITS.students) throw new ClassTooLarge();
  return folders.map((folder) => submissionOf(folder, task));
}

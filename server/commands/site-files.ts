// Writes a site. What is not an earlier site's own is never replaced or removed.
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import type { Contents, Files } from '../../shared/site';
import { CONTENTS_FILE, isSitePage, MANIFEST_FILE, PAGE_FILE } from '../../shared/site';
import { systemCause } from './files';

/** Its message is the cause. */
export class Refused extends Error {}

/** The list of an earlier site is a file like any other, so it is not trusted with other paths. */
const BUILT_PATH = /^(assets|programs)(\/[\w-][\w.-]*)+$/;

function refuse(error: NodeJS.ErrnoException): never {
  throw new Refused(systemCause(error));
}

function holdsSite(zip: Uint8Array): boolean {
  try {
    const page = unzipSync(zip, { filter: ({ name }) => name === PAGE_FILE })[PAGE_FILE];
    return page !== undefined && isSitePage(strFromU8(page));
  } catch {
    return false;
  }
}

/** Resolves to its size in bytes. */
export async function saveZip(path: string, files: Files): Promise<number> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) throw new Refused('it is a folder');
  if (found && !(found.isFile() && holdsSite(await readFile(path).catch(refuse))))
    throw new Refused('it exists, and is not a site');
  const zip = zipSync(files, { level: 9 });
  await mkdir(dirname(path), { recursive: true }).catch(refuse);
  await writeFile(path, zip).catch(refuse);
  return zip.length;
}

/** Hidden files, such as a repository's, don't make a folder someone else's. */
async function earlierFiles(folder: string): Promise<string[]> {
  const found = await stat(folder).catch(() => undefined);
  if (!found) return [];
  if (!found.isDirectory()) throw new Refused('it is a file; give a folder, or a name in .zip');
  if ((await readdir(folder).catch(refuse)).every((name) => name.startsWith('.'))) return [];
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
  if (!isSitePage(await read(PAGE_FILE).catch(() => '')))
    throw new Refused('it holds other files, and is not a site');
  const listed = await read(CONTENTS_FILE)
    .then((text) => (JSON.parse(text) as Contents).files.filter((path) => BUILT_PATH.test(path)))
    .catch(() => []);
  return [...listed, MANIFEST_FILE];
}

/** Resolves to its size in bytes. */
export async function saveFolder(folder: string, files: Files): Promise<number> {
  const stale = (await earlierFiles(folder)).filter((path) => !(path in files));
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true }).catch(refuse);
    await writeFile(join(folder, path), bytes).catch(refuse);
  }
  for (const path of stale) await rm(join(folder, path), { force: true }).catch(refuse);
  return Object.values(files).reduce((sum, { length }) => sum + length, 0);
}

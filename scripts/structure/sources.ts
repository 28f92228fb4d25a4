import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import ts from 'typescript';

/** The text of each file, by its path from the project's root. */
export type Sources = Map<string, string>;

export interface Import {
  from: string;
  to: string;
}

const CODE = /\.(ts|js|svelte)$/;
const TESTS = /\.(test|spec)\.ts$|\/testing\//;

/** The code in these folders, without its tests. */
export function readSources(...folders: string[]): Sources {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) =>
      posix.join(folder, ...path.split(sep)),
    ),
  );
  const code = paths.filter((path) => CODE.test(path) && !TESTS.test(path));
  return new Map(code.map((path) => [path, readFileSync(path, 'utf8')]));
}

/** Every import of one of these files by another, lazy ones and those of types included. */
export function importsOf(sources: Sources): Import[] {
  return [...sources].flatMap(([from, text]) =>
    ts.preProcessFile(text).importedFiles.flatMap(({ fileName }) => {
      if (!fileName.startsWith('.')) return [];
      const path = posix.join(posix.dirname(from), fileName);
      const to = [path, `${path}.ts`, posix.join(path, 'index.ts')].find((one) => sources.has(one));
      return to ? [{ from, to }] : [];
    }),
  );
}

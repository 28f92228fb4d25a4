// Gives the page about programs its Python: Pyodide's files, and the frame that confines them.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

/** All that only that page needs lies here, so that a site can leave the folder out. */
const FOLDER = 'programs';
const OWN_MODULE = /screens.explore.program\b/;
const MODULE = 'virtual:python-files';

const inPackage = (name: string): string =>
  createRequire(import.meta.url).resolve(`pyodide/${name}`);
const readJson = (name: string): Record<string, unknown> =>
  JSON.parse(readFileSync(inPackage(name), 'utf8'));

const { version } = readJson('package.json');
const PYODIDE = `${FOLDER}/pyodide-${version}`;
const NOTICE = `Pyodide ${version}, unchanged but for two file names. Mozilla Public License 2.0; it includes CPython (PSF License).\nSource and licences: https://github.com/pyodide/pyodide\n`;

/** Some web servers don't know `.mjs`. */
const PARTS = [
  ['loader', 'pyodide.mjs', 'pyodide.js'],
  ['runtime', 'pyodide.asm.mjs', 'pyodide.asm.js'],
  ['wasm', 'pyodide.asm.wasm', 'pyodide.asm.wasm'],
  ['library', 'python_stdlib.zip', 'python_stdlib.zip'],
].map(([name, from = '', to]) => ({ name, path: inPackage(from), url: `${PYODIDE}/${to}` }));

const FRAME_PATH = fileURLToPath(
  new URL('../client/screens/explore/program/python/sandbox.html', import.meta.url),
);
const FRAME_HASH = createHash('sha256').update(readFileSync(FRAME_PATH)).digest('hex').slice(0, 8);
const FRAME = { path: FRAME_PATH, url: `${FOLDER}/sandbox-${FRAME_HASH}.html` };

export const pythonFiles: Plugin = {
  name: 'python-files',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load(id) {
    if (id !== `\0${MODULE}`) return undefined;
    const parts = PARTS.map(({ name, path, url }) => ({ name, url, bytes: statSync(path).size }));
    const lockFile = { info: readJson('pyodide-lock.json').info, packages: {} };
    return `export default ${JSON.stringify({ parts, lockFile, frame: FRAME.url })}`;
  },
  configureServer({ middlewares }) {
    for (const { path, url } of [...PARTS, FRAME]) {
      middlewares.use(`/${url}`, (_request, response) => {
        response.removeHeader('Content-Security-Policy');
        if (url === FRAME.url) response.setHeader('Content-Type', 'text/html');
        response.end(readFileSync(path));
      });
    }
  },
  generateBundle() {
    for (const { path, url } of [...PARTS, FRAME]) {
      this.emitFile({ type: 'asset', fileName: url, source: readFileSync(path) });
    }
    this.emitFile({ type: 'asset', fileName: `${PYODIDE}/NOTICE.txt`, source: NOTICE });
  },
};

/** For a built file, by the source files that it holds. */
export function folderOf(sources: readonly string[]): string {
  return sources.some((source) => OWN_MODULE.test(source)) ? FOLDER : 'assets';
}

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import express from 'express';
import { unzipSync } from 'fflate';
import { ringleaderIn } from '../../support/command';
import { CLASSROOM_HOST } from '../../support/server';
import { test as base } from './page-errors';

const FOLDER = '/pluginfile.php/7/mod_scorm/content/1/';
const RUNTIME = createRequire(import.meta.url).resolve('scorm-again/scorm12');

/** As Moodle has them. It knows no `.mjs` and no `.wasm`. */
const TYPES = {
  '.html': 'text/html',
  '.js': 'application/x-javascript',
  '.css': 'text/css',
  '.json': 'application/json',
};

/** The page of a learning platform: a SCORM runtime, and the package in a frame of Moodle's size. */
const player = (saved) => `<!doctype html><html lang="en"><title>Platform</title>
<script src="/runtime.js"></script>
<script>
  window.API = new Scorm12API({ lmsCommitUrl: '/commit', logLevel: 5 });
  API.loadFromJSON(${JSON.stringify(saved)});
</script>
<iframe title="Package" src="${FOLDER}index.html" width="650" height="720"></iframe>`;

/** A web server that has a zip's files in a sub-folder, with no index and no rewriting. */
class PlainHost {
  files = {};
  /** What the platform has stored: the last commit. */
  cmi = undefined;
  isSaving = true;
  /** The requests that it had no file for. */
  missed = [];

  async start() {
    const app = express()
      .get('/favicon.ico', (_request, response) => response.status(204).end())
      .get('/runtime.js', (_request, response) => response.type('js').send(readFileSync(RUNTIME)))
      .get('/player', (_request, response) => {
        const { suspend_data, core: { lesson_status, score } = {} } = this.cmi ?? {};
        response.send(player(this.cmi ? { suspend_data, core: { lesson_status, score } } : {}));
      })
      .post('/commit', express.json({ type: '*/*' }), ({ body }, response) => {
        if (this.isSaving) this.cmi = body.cmi;
        response.json({ result: this.isSaving, errorCode: this.isSaving ? 0 : 101 });
      })
      .use(({ path, url }, response) => {
        const file = path.startsWith(FOLDER) && this.files[path.slice(FOLDER.length)];
        if (!file) this.missed.push(url);
        response
          .status(file ? 200 : 404)
          .setHeader('Content-Type', TYPES[extname(path)] ?? 'document/unknown');
        response.end(file || '');
      });
    this.server = app.listen(0, '127.0.0.1');
    await once(this.server, 'listening');
    this.origin = `http://${CLASSROOM_HOST}:${this.server.address().port}`;
    this.page = `${this.origin}${FOLDER}index.html`;
    this.player = `${this.origin}/player`;
    return this;
  }

  upload(zipPath) {
    this.files = unzipSync(readFileSync(zipPath));
  }

  /** Uploads what `ringleader site` writes. */
  async publish(...args) {
    const zip = base.info().outputPath('site.zip');
    const { status, stderr } = await ringleaderIn('.', 'site', '--out', zip, ...args);
    if (status !== 0) throw new Error(stderr);
    this.upload(zip);
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** Adds the fixture `plainHost` to a `test`. */
export const withPlainHost = (test) =>
  test.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    plainHost: async ({}, use) => {
      const host = await new PlainHost().start();
      await use(host);
      host.stop();
    },
  });

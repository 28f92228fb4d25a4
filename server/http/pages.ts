import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join, relative, sep } from 'node:path';
import type { Duplex } from 'node:stream';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Request, RequestHandler, Response } from 'express';
import { OperatorError } from '../operator-error';

/** The browser's side of the app. */
export interface Pages {
  /** Tells a page of this build from one that an older server gave out. */
  build: string;
  serve: RequestHandler;
  /** The scripts inside the page, as a content security policy names them. */
  inlineScripts?: string[];
  /** Hot reloading has a WebSocket of its own. */
  upgrade?(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

/** The client's screens. Any other path gets the home page too, but as a 404. */
const PAGE_PATH = /^\/((join|teach|projector|run|explore)(\/.*)?)?$/;

/** Brotli at its best takes half a minute over Python's 10 MB. */
const LARGE_BYTES = 1_000_000;
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

/** Browsers offer brotli over https only. */
const COMPRESSORS = {
  br: (bytes: Buffer) =>
    promisify(brotliCompress)(bytes, bytes.length > LARGE_BYTES ? QUICK_BROTLI : {}),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }),
};
type Encoding = keyof typeof COMPRESSORS;
const ENCODINGS = Object.keys(COMPRESSORS) as Encoding[];

/** A file held in memory and compressed once, however many phones ask at the same moment. */
class Asset {
  readonly hash: string;
  readonly #compressed: Partial<Record<Encoding, Promise<Buffer>>> = {};

  constructor(
    private readonly type: string,
    private readonly bytes: Buffer,
  ) {
    this.hash = hashOf(bytes);
  }

  async send(request: Request, response: Response, cacheControl: string): Promise<void> {
    const encoding = ENCODINGS.find((offered) => request.acceptsEncodings(offered));
    response.type(this.type).vary('Accept-Encoding');
    response.set({ 'Cache-Control': cacheControl, ETag: `W/"${this.hash}"` });
    if (!encoding) return void response.send(this.bytes);
    const body = await (this.#compressed[encoding] ??= COMPRESSORS[encoding](this.bytes));
    response.set('Content-Encoding', encoding).send(body);
  }
}

function hashOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

export function builtClientFolder(): string {
  const manifest = createRequire(import.meta.url).resolve('ringleader/package.json');
  return join(dirname(manifest), 'dist', 'client');
}

export function fillIn(html: string, basePath: string, build: string): string {
  const base = basePath.replaceAll('&', '&amp;');
  return html
    .replace('<base href="/"', () => `<base href="${base}"`)
    .replace('<meta name="build" content=""', `<meta name="build" content="${build}"`);
}

export function inlineScriptsOf(html: string): string[] {
  // A browser reads every line end as a line feed before it hashes.
  const scripts = html.replaceAll('\r\n', '\n').matchAll(/<script>(.*?)<\/script>/gs);
  return [...scripts].map(
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
}

export function builtPages(folder: string, basePath: string): Pages {
  const html = readIndex(folder);
  // The page names its scripts by their hashes, so it changes whenever any of them does.
  const build = hashOf(html);
  const page = new Asset('html', Buffer.from(fillIn(html, basePath, build)));
  const assets = readAssets(folder).set('/index.html', () => page);

  const serve: RequestHandler = (request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    const asset = assets.get(request.path)?.();
    const hashed = /^\/(assets|programs)\//.test(request.path);
    // Only a page or a worker obeys a policy, and it is longer than some scripts. The frame
    // that confines students' programs brings a stricter one of its own.
    if (hashed && !request.path.includes('worker'))
      response.removeHeader('Content-Security-Policy');
    if (asset) {
      return asset.send(request, response, hashed ? 'max-age=31536000, immutable' : 'no-cache');
    }
    if (hashed) return next();
    response.status(PAGE_PATH.test(request.path) ? 200 : 404);
    return page.send(request, response, 'no-cache');
  };
  return { build, serve, inlineScripts: inlineScriptsOf(html) };
}

function readIndex(folder: string): string {
  try {
    return readFileSync(join(folder, 'index.html'), 'utf8');
  } catch {
    throw new OperatorError(`there are no built pages in ${folder}. Run "npm run build".`);
  }
}

function readAssets(folder: string): Map<string, () => Asset> {
  const assets = new Map<string, () => Asset>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).replaceAll(sep, '/')}`;
    const read = (): Asset => new Asset(extname(file), readFileSync(file));
    // Python is 13 MB, and most servers are never asked for it.
    let asset = path.startsWith('/programs/pyodide') ? undefined : read();
    assets.set(path, () => (asset ??= read()));
  }
  return assets;
}

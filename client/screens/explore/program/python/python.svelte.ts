import files from 'virtual:python-files';
import type { PythonParts } from './sandbox';
import { Sandbox } from './sandbox';

const ALL_BYTES = files.parts.reduce((sum, { bytes }) => sum + bytes, 0);

/** Downloads Python once, and hands out fresh workers. One is always kept ready. */
export class Python {
  status = $state<'downloading' | 'starting' | 'ready' | 'no-download' | 'no-start'>('downloading');
  /** Of the download, from 0 to 1. */
  fraction = $state(0);
  /** Known once it is ready. */
  confined = $state(false);

  #parts: PythonParts | undefined;
  #spare: Promise<Sandbox> | undefined;

  /** After a failure, this tries again. */
  prepare(): Promise<Sandbox> {
    if (this.#spare) return this.#spare;
    const spare = this.#start();
    spare.catch(() => {
      this.status = this.#parts ? 'no-start' : 'no-download';
      if (this.#spare === spare) this.#spare = undefined;
    });
    return (this.#spare = spare);
  }

  /** No code has run in it. The caller closes it. */
  async take(): Promise<Sandbox> {
    const taken = this.prepare();
    await taken;
    // Another caller has been waiting for the same one.
    if (this.#spare !== taken) return this.take();
    this.#spare = undefined;
    void this.prepare();
    return taken;
  }

  /** Workers may share one of the browser's processes, so one that died may have taken it along. */
  dropSpare(): void {
    this.#spare?.then(
      (sandbox) => sandbox.close(),
      () => undefined,
    );
    this.#spare = undefined;
  }

  async #start(): Promise<Sandbox> {
    this.#parts ??= { parts: await this.#download() };
    if (this.status !== 'ready') this.status = 'starting';
    const sandbox = await new Sandbox().start(this.#parts);
    this.#parts.snapshot ??= sandbox.snapshot;
    this.confined = sandbox.confined;
    this.status = 'ready';
    return sandbox;
  }

  async #download(): Promise<PythonParts['parts']> {
    this.status = 'downloading';
    let received = 0;
    const fetchPart = async ({
      name,
      url,
      bytes,
    }: (typeof files.parts)[number]): Promise<[string, Blob]> => {
      const reader = (await fetch(url)).body?.getReader();
      const chunks: BlobPart[] = [];
      for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
        chunks.push(read.value);
        received += read.value.length;
        this.fraction = received / ALL_BYTES;
      }
      const part = new Blob(chunks);
      if (part.size !== bytes) throw new Error(`${url} did not arrive whole`);
      return [name, part];
    };
    return Object.fromEntries(await Promise.all(files.parts.map(fetchPart)));
  }
}

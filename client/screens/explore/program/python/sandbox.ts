import files from 'virtual:python-files';
import host from '../../../../../shared/programs/python/host.py?raw';
import worker from './worker.js?raw';

const MS_FOR_FRAME = 30_000;
const MS_FOR_PYTHON = 120_000;
const WATCH_MS = 100;
/** A page that was asleep, or in the background, has not been kept waiting all that time. */
const LONGEST_COUNTED_MS = 1_000;

/** What a worker starts from. */
export interface PythonParts {
  parts: Record<string, Blob>;
  /** Python's memory before any student's code, which starts several times quicker. */
  snapshot?: Blob;
}

export const LATE = Symbol('late');

/** One worker with Python, in a frame that confines it: see sandbox.html. */
export class Sandbox {
  /** The worker has found that it has no network and no storage. */
  confined = false;
  snapshot: Blob | undefined;

  readonly #frame = document.createElement('iframe');
  readonly #channel = new MessageChannel();
  readonly #watch: ReturnType<typeof setInterval>;
  #waiting: { msLeft: number; take(message: unknown): void } | undefined;

  constructor() {
    this.#channel.port1.onmessage = ({ data }) => {
      for (const message of Array.isArray(data) ? data : [null]) this.#waiting?.take(message);
    };
    let last = performance.now();
    this.#watch = setInterval(() => {
      const passed = Math.min(performance.now() - last, LONGEST_COUNTED_MS);
      last = performance.now();
      if (this.#waiting && (this.#waiting.msLeft -= passed) < 0) this.#waiting.take(LATE);
    }, WATCH_MS);
  }

  async start(from: PythonParts): Promise<this> {
    const frame = this.#frame;
    frame.sandbox.add('allow-scripts');
    frame.hidden = true;
    frame.src = files.frame;
    frame.onload = () => {
      const message = { ...from, worker, host, lockFile: files.lockFile };
      frame.contentWindow?.postMessage(message, '*', [this.#channel.port2]);
    };
    document.body.append(frame);

    const [probe] = await this.#receive(1, MS_FOR_FRAME);
    const [started = LATE] = probe === LATE ? [] : await this.#receive(1, MS_FOR_PYTHON);
    if (started === LATE || 'error' in (started as object)) {
      this.close();
      throw new Error('Python did not start', { cause: started });
    }
    this.confined = (probe as { confined: boolean }).confined;
    this.snapshot = (started as { snapshot?: Blob }).snapshot;
    return this;
  }

  /** Resolves with that many messages, or with fewer that end in `LATE` or null. */
  exchange(message: object, count: number, msForEach: number): Promise<unknown[]> {
    this.#channel.port1.postMessage(JSON.stringify(message));
    return this.#receive(count, msForEach);
  }

  /** Removing the frame ends its worker, and any that the worker started. */
  close(): void {
    clearInterval(this.#watch);
    this.#channel.port1.close();
    this.#frame.remove();
    this.#waiting?.take(null);
  }

  #receive(count: number, msForEach: number): Promise<unknown[]> {
    const received: unknown[] = [];
    return new Promise((resolve) => {
      const waiting = {
        msLeft: msForEach,
        take: (message: unknown): void => {
          waiting.msLeft = msForEach;
          if (received.push(message) < count && message !== LATE && message !== null) return;
          this.#waiting = undefined;
          resolve(received);
        },
      };
      this.#waiting = waiting;
    });
  }
}

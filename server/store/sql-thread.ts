import { Worker } from 'node:worker_threads';

/** libsql aborts the process on any other type. */
type Value = string | number;

interface Result {
  value?: unknown;
  error?: { message: string; code?: string };
}

/** One SQLite connection, on a thread of its own. Calls are carried out in the order made. */
export class SqlThread {
  readonly #worker: Worker;
  readonly #waiting: ((result: Result) => void)[] = [];
  #ended: Result | undefined;

  constructor(file: string) {
    this.#worker = new Worker(new URL('worker.js', import.meta.url), {
      workerData: { file },
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    this.#worker.on('message', (result: Result) => this.#waiting.shift()?.(result));
    this.#worker.on('error', ({ message }) => (this.#ended = { error: { message } }));
    this.#worker.on('exit', () => {
      this.#ended ??= { error: { message: 'the database is closed' } };
      for (const settle of this.#waiting.splice(0)) settle(this.#ended);
    });
  }

  exec(sql: string): Promise<void> {
    return this.#call('exec', sql);
  }

  select<Columns>(sql: string, ...values: Value[]): Promise<Columns[]> {
    return this.#call('select', sql, ...values);
  }

  /** Runs each statement once for each of its rows, in one transaction. Counts the rows changed. */
  write(...changes: [sql: string, rows: Value[][]][]): Promise<number> {
    return this.#call('write', ...changes);
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }

  #call<Returned>(...call: unknown[]): Promise<Returned> {
    return new Promise((resolve, reject) => {
      const settle = ({ value, error }: Result): void =>
        error ? reject(Object.assign(new Error(error.message), error)) : resolve(value as Returned);
      if (this.#ended) return settle(this.#ended);
      this.#waiting.push(settle);
      this.#worker.postMessage(call);
    });
  }
}

import { Worker } from 'node:worker_threads';

/** libsql aborts the process on any other type. */
type Value = string | number;

/** A statement, to run once for each of its rows. */
export type Change = [sql: string, rows: Value[][]];

interface Result {
  value?: unknown;
  error?: { message: string; code?: string };
}

/** The database could not do what it was asked. `code` is SQLite's, if SQLite gave one. */
export class SqlError extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

// Text is read as bytes, because libsql aborts the process on text that is not UTF-8.
export const utf8 = new TextDecoder('utf-8', { fatal: true });

/** One SQLite connection, on a thread of its own. Calls are carried out in the order made. */
export class SqlThread {
  /** Resolves, with the cause, if the thread ends without having been closed. */
  readonly died: Promise<string>;
  readonly #worker: Worker;
  readonly #waiting: ((result: Result) => void)[] = [];
  #ended: Result['error'];
  #closing = false;

  constructor(file: string) {
    this.#worker = new Worker(new URL('worker.js', import.meta.url), {
      workerData: { file },
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    this.#worker.on('message', (result: Result) => this.#waiting.shift()?.(result));
    this.#worker.on('error', ({ message }) => (this.#ended = { message }));
    this.died = new Promise((resolve) => {
      this.#worker.on('exit', () => {
        const error = (this.#ended ??= { message: 'the database is closed' });
        if (!this.#closing) resolve(error.message);
        for (const settle of this.#waiting.splice(0)) settle({ error });
      });
    });
  }

  exec(sql: string): Promise<void> {
    return this.#call('exec', sql);
  }

  select<Columns>(sql: string, ...values: Value[]): Promise<Columns[]> {
    return this.#call('select', sql, ...values);
  }

  /** `SELECT json REST`, where `json` is an expression that gives one JSON value for each row. */
  async selectJson<Row>(json: string, rest: string, ...values: Value[]): Promise<Row[]> {
    const sql = `SELECT CAST(${json} AS BLOB) ${rest}`;
    const rows = await this.select<[ArrayBuffer]>(sql, ...values);
    return rows.map(([bytes]) => JSON.parse(utf8.decode(bytes)) as Row);
  }

  /** Makes the changes in one transaction, and counts the rows changed. */
  write(...changes: Change[]): Promise<number> {
    return this.#call('write', ...changes);
  }

  async close(): Promise<void> {
    this.#closing = true;
    await this.#worker.terminate();
  }

  #call<Returned>(...call: unknown[]): Promise<Returned> {
    return new Promise((resolve, reject) => {
      const settle = ({ value, error }: Result): void =>
        error ? reject(new SqlError(error.message, error.code)) : resolve(value as Returned);
      if (this.#ended) return settle({ error: this.#ended });
      this.#waiting.push(settle);
      this.#worker.postMessage(call);
    });
  }
}

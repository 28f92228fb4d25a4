// Reading a roster's file, which may be slow or huge, in a thread of its own.
import type { Roster, RosterPreview, SheetChoices } from '../../shared/gradebook/roster';
import { ROSTER_LIMITS } from '../../shared/gradebook/roster';
import type { ErrorCode } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';
import { previewOf, rosterFrom, tooLarge } from '../rosters/sheet';
import type { JobWorker } from './job-thread';

interface Readings {
  preview: RosterPreview;
  roster: Roster;
}

interface Order {
  wanted: keyof Readings;
  choices: SheetChoices;
  base64: string;
}

type Outcome<Output> = { output: Output } | { error: ErrorCode; detail?: string };

const PREFIX = 'roster ';

export function isRosterJob(job: string): boolean {
  return job.startsWith(PREFIX);
}

/** What a worker does with it. */
export async function workOnRoster(job: string): Promise<string> {
  const { wanted, choices, base64 } = JSON.parse(job.slice(PREFIX.length)) as Order;
  // Only the thread that reads a roster needs the libraries in its memory.
  const { readSheet } = await import('../rosters/file');
  try {
    const sheet = await readSheet(Buffer.from(base64, 'base64'));
    return JSON.stringify({
      output: (wanted === 'preview' ? previewOf : rosterFrom)(sheet, choices),
    });
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    return JSON.stringify({ error: error.code, detail: error.detail });
  }
}

/** Reads one file at a time, each in a new worker that is stopped if it takes too long. */
export class RosterReader {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly newWorker: () => JobWorker) {}

  /** Throws `RequestError`. */
  async read<Wanted extends keyof Readings>(
    wanted: Wanted,
    bytes: Buffer,
    choices: SheetChoices,
  ): Promise<Readings[Wanted]> {
    const done = this.#queue.then(() =>
      this.#work({ wanted, choices, base64: bytes.toString('base64') }),
    );
    this.#queue = done.catch(() => undefined);
    const outcome = JSON.parse(await done) as Outcome<Readings[Wanted]>;
    if ('error' in outcome) throw new RequestError(outcome.error, outcome.detail);
    return outcome.output;
  }

  async #work(order: Order): Promise<string> {
    const worker = this.newWorker();
    let timer: NodeJS.Timeout | undefined;
    const tooSlow = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => reject(tooLarge()), ROSTER_LIMITS.readingSeconds * 1_000);
    });
    try {
      return await Promise.race([worker.work(PREFIX + JSON.stringify(order)), tooSlow]);
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY'
        ? tooLarge()
        : error;
    } finally {
      clearTimeout(timer);
      await worker.close();
    }
  }
}

import type { Program, Output, Request } from '../../../../../shared/programs/program';
import {
  brokenOutput,
  PROGRAM_LIMITS,
  readPythonOutput,
} from '../../../../../shared/programs/program';
import type { Python } from './python.svelte';
import type { Sandbox } from './sandbox';
import { LATE } from './sandbox';

/** The worker interrupts a loop by itself. It is ended only if that fails. */
const MS_TO_INTERRUPT = 1_000;
/** A program that has hung once is not waited for as long in each further level. */
const MS_AFTER_A_HANG = 250;

export class Stopped extends Error {}

/**
 * A student's Python, in a worker that has run nothing else. The judge stays in the page, so the
 * worker sees one input at a time, and never a result.
 */
export class PageProgram implements Program {
  #sandbox: Sandbox | undefined;
  #closed = false;
  #ms: number = PROGRAM_LIMITS.msForInput;

  constructor(
    private readonly python: Python,
    private readonly source: string,
    private readonly options: { onlyConfined?: boolean } = {},
  ) {}

  /** Throws `Stopped` once it is closed, and another error if Python does not start. */
  async answer(requests: readonly Request[]): Promise<Output[]> {
    const source = this.#sandbox ? undefined : this.source;
    const sandbox = (this.#sandbox ??= await this.python.take());
    this.#checkOpen();
    if (this.options.onlyConfined && !sandbox.confined)
      throw new Error('The worker is not confined');

    const ms = this.#ms;
    const received = await sandbox.exchange(
      { source, requests, ms },
      requests.length,
      ms + MS_TO_INTERRUPT,
    );
    this.#checkOpen();
    const last = received.at(-1);
    if (last === LATE || last === null) {
      sandbox.close();
      this.#sandbox = undefined;
      this.python.dropSpare();
    }
    const outputs = requests.map((_request, index) =>
      received[index] === LATE
        ? brokenOutput({ type: 'hangs' })
        : readPythonOutput(received[index]),
    );
    if (outputs.some(({ breakdown }) => breakdown?.type === 'hangs')) this.#ms = MS_AFTER_A_HANG;
    return outputs;
  }

  close(): void {
    this.#closed = true;
    this.#sandbox?.close();
  }

  #checkOpen(): void {
    if (!this.#closed) return;
    this.#sandbox?.close();
    throw new Stopped();
  }
}

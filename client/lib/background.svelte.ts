import type { Report } from './serve-task';

export type TaskStatus = 'idle' | 'running' | 'done' | 'cancelled' | 'failed';

/**
 * Long work in a worker that calls `serveTask`, with reactive progress. Create it while a
 * component initialises: the work stops when that component goes.
 */
export class Background<Request, Progress, Result> {
  status = $state<TaskStatus>('idle');
  /** The latest report. It outlives a cancel, so partial results can stay on the screen. */
  progress = $state.raw<Progress>();
  result = $state.raw<Result>();

  readonly #createWorker: () => Worker;
  #worker: Worker | undefined;

  constructor(createWorker: () => Worker) {
    this.#createWorker = createWorker;
    $effect(() => () => this.#worker?.terminate());
  }

  /** Abandons any work under way. */
  start(request: Request): void {
    this.reset();
    this.status = 'running';
    const worker = this.#createWorker();
    worker.onmessage = ({ data }: MessageEvent<Report<Progress, Result>>) => {
      if ('progress' in data) {
        this.progress = data.progress;
      } else {
        this.result = data.result;
        this.#stop('done');
      }
    };
    worker.onerror = () => this.#stop('failed');
    worker.postMessage($state.snapshot(request));
    this.#worker = worker;
  }

  cancel(): void {
    if (this.#worker) this.#stop('cancelled');
  }

  reset(): void {
    this.#stop('idle');
    this.progress = undefined;
    this.result = undefined;
  }

  /** A busy worker reads no messages, so the only way to stop one is to end it. */
  #stop(status: TaskStatus): void {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.status = status;
  }
}

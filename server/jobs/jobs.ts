import type { Job } from '../../shared/classroom';
import { jobText } from '../../shared/classroom';
import type { JobWorker } from './job-thread';
import { NotReady } from './not-ready';

/** Results are kept up to this many characters, and the longest unused go first. */
const CHARACTERS_KEPT = 20_000_000;

interface Order {
  job: string;
  /** Whom it is for. Owners take turns, so that one room's jobs do not hold up another's. */
  owner: string;
  isUrgent: boolean;
  done: Promise<void>;
  settle(work: Promise<void>): void;
}

/** Works each job out once, for all rooms. One worker is always kept for jobs that somebody waits for. */
export class Jobs {
  readonly #results = new Map<string, { value: unknown; size: number }>();
  readonly #orders = new Map<string, Order>();
  #waiting: Order[] = [];
  readonly #idle: JobWorker[];
  #size = 0;

  constructor(private readonly workers: readonly [JobWorker, JobWorker]) {
    this.#idle = [...workers];
  }

  /** Throws `NotReady` unless the result is there. */
  worked<Input, Output>(owner: string, kind: Job<Input, Output>, input: Input): Output {
    const job = jobText(kind, input);
    const result = this.#results.get(job);
    if (!result) throw new NotReady(this.#order(owner, job, true));
    this.#results.delete(job);
    this.#results.set(job, result);
    return result.value as Output;
  }

  /** These are done when nothing is urgent, and take the place of the owner's earlier such jobs. */
  workAhead(owner: string, jobs: readonly string[]): void {
    const isStale = (order: Order): boolean => order.owner === owner && !order.isUrgent;
    for (const order of this.#waiting.filter(isStale)) this.#orders.delete(order.job);
    this.#waiting = this.#waiting.filter((order) => !isStale(order));
    for (const job of jobs) {
      // A job that fails will fail again when it is needed, and is reported then.
      if (!this.#results.has(job)) this.#order(owner, job, false).catch(() => undefined);
    }
  }

  async close(): Promise<void> {
    this.#waiting = [];
    await Promise.all(this.workers.map((worker) => worker.close()));
  }

  #order(owner: string, job: string, isUrgent: boolean): Promise<void> {
    let order = this.#orders.get(job);
    if (!order) {
      let settle!: Order['settle'];
      const done = new Promise<void>((resolve) => (settle = resolve));
      this.#orders.set(job, (order = { job, owner, isUrgent, done, settle }));
      this.#waiting.push(order);
    }
    order.isUrgent ||= isUrgent;
    this.#startNext();
    return order.done;
  }

  #startNext(): void {
    const areAllIdle = this.#idle.length === this.workers.length;
    const order =
      this.#waiting.find(({ isUrgent }) => isUrgent) ?? (areAllIdle && this.#waiting[0]);
    const worker = order && this.#idle.pop();
    if (!order || !worker) return;
    const others = this.#waiting.filter(({ owner }) => owner !== order.owner);
    const own = this.#waiting.filter((each) => each.owner === order.owner && each !== order);
    this.#waiting = [...others, ...own];
    const work = worker.work(order.job).then((result) => this.#keep(order.job, result));
    order.settle(
      work.finally(() => {
        this.#orders.delete(order.job);
        this.#idle.push(worker);
        this.#startNext();
      }),
    );
  }

  #keep(job: string, result: string): void {
    const size = job.length + result.length;
    for (const [oldest, kept] of this.#results) {
      if (this.#size + size <= CHARACTERS_KEPT) break;
      this.#results.delete(oldest);
      this.#size -= kept.size;
    }
    this.#results.set(job, { value: (JSON.parse(result) as { output?: unknown }).output, size });
    this.#size += size;
  }
}

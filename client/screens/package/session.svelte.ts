import type { Acknowledgement } from '../../../shared/protocol';
import type { Progress } from '../../../shared/site/progress';
import type { Standing } from '../../../shared/site/solo-homework';
import type { CourseFile } from '../../../shared/teaching/course/course';
import { randomToken } from '../../lib/token';
import type { Answer, Request } from './homework.worker';
import type { Keeper } from './keeper';

function startWorker(): Worker {
  return new Worker(new URL('./homework.worker.ts', import.meta.url), { type: 'module' });
}

/** One visit to a package. It passes commands to the room in its worker, and saves what they change. */
export class Session {
  standing = $state.raw<Standing>();
  isUnsaved = $state(false);
  hasFailed = $state(false);

  readonly #worker = startWorker();
  readonly #waiting: ((acknowledgement: Acknowledgement) => void)[] = [];

  constructor(
    private readonly course: CourseFile,
    readonly keeper: Keeper,
  ) {
    this.#worker.onmessage = ({ data }) => this.#take(JSON.parse(data) as Answer);
    this.#worker.onerror = () => (this.hasFailed = true);
    this.open(keeper.load());
  }

  open(progress: Progress): void {
    void this.#ask({ course: this.course, progress, visit: randomToken().slice(0, 8) });
  }

  readonly send = (command: object): Promise<Acknowledgement> =>
    this.#ask({ command: $state.snapshot(command) });

  save(): void {
    const { standing } = this;
    if (standing) this.isUnsaved = !this.keeper.save(standing.progress, standing.isComplete);
  }

  #ask(request: Request): Promise<Acknowledgement> {
    this.#worker.postMessage(request);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #take({ acknowledgement, ...standing }: Answer): void {
    const isNew = JSON.stringify(standing.progress) !== JSON.stringify(this.standing?.progress);
    this.standing = standing;
    if (isNew) this.save();
    this.#waiting.shift()?.(acknowledgement);
  }
}

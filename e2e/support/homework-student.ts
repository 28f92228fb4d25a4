import type { HomeworkView, RunId, TaskView } from '../../shared/protocol';
import { answerByTheRules } from './by-the-rules';
import { randomToken, SocketClient } from './connection';

/** Long enough for a whole class to come back to a server that is reading its log. */
const TIMEOUT_MS = 120_000;

/** Does homework over a socket, from nothing but what a student is shown. */
export class HomeworkStudent extends SocketClient<HomeworkView> {
  /** The attempt of each move that the server acknowledged. */
  readonly acknowledged: RunId[] = [];

  constructor({ url, code }: { url: string; code: string }, token = randomToken()) {
    super({ url, code, credentials: { role: 'student', token } });
  }

  async join(name: string, studentNumber: string): Promise<this> {
    await this.must({ type: 'join', name, studentNumber });
    return this;
  }

  /** Plays a guided round by the rules, and gives `reply` to each of its questions. */
  async attempt(round: number, reply?: unknown, onMove?: () => void): Promise<void> {
    const shown = (): Promise<HomeworkView['rounds'][number]> =>
      this.sees('the rounds are shown', (view) => view.rounds?.[round - 1], TIMEOUT_MS);
    await this.must({ type: 'begin', round, attempt: (await shown()).attempts.length + 1 });
    for (;;) {
      // An open attempt has no task while bots move.
      const { open } = await this.sees(
        'it is the student’s turn',
        (view) => {
          const now = view.rounds?.[round - 1];
          return now && (!now.open || now.open.task) && now;
        },
        TIMEOUT_MS,
      );
      if (!open?.task) return;
      await this.#answer(open.task, reply);
      onMove?.();
    }
  }

  async #answer(task: TaskView, reply: unknown): Promise<void> {
    if (task.kind !== 'play')
      return void (await this.must({ type: 'reply', task: task.id, reply }));
    const input = task.seat?.inputs.find(({ offered }) => offered);
    if (!task.seat || !input) throw new Error('There is no input to answer');
    const answer = answerByTheRules(task.algorithm, task.seat, input);
    await this.must({ type: 'move', task: task.id, input: input.serial, answer });
    this.acknowledged.push(task.id);
  }
}

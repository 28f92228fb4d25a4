import type { Answer } from '../../shared/model/message';
import type { HomeworkRound, HomeworkView, RunId, TaskView } from '../../shared/protocol';
import { answerByTheRules } from './by-the-rules';
import { randomToken, SocketClient } from './connection';
import type { Dial } from './wire';

/** Long enough for a whole class to come back to a server that is reading its log. */
const TIMEOUT_MS = 120_000;

/** Does homework over a socket, from nothing but what a student is shown. */
export class HomeworkStudent extends SocketClient<HomeworkView> {
  /** The attempt of each move that the server acknowledged. */
  readonly acknowledged: RunId[] = [];
  /** Turns the right answer into the one to give. */
  slip = (right: Answer): Answer => right;

  constructor({ url, code }: { url: string; code: string }, token = randomToken(), dial?: Dial) {
    super({ url, code, credentials: { role: 'student', token } }, dial);
  }

  async join(name: string, studentNumber: string): Promise<this> {
    await this.must({ type: 'join', name, studentNumber });
    return this;
  }

  /** The round, once it is not the bots' turn: until then an open attempt has no task. */
  turnIn(round: number): Promise<HomeworkRound> {
    const look = ({ rounds }: HomeworkView): HomeworkRound | undefined => {
      const shown = rounds?.[round - 1];
      return !shown?.open || shown.open.task ? shown : undefined;
    };
    return this.sees('it is the student’s turn', look, TIMEOUT_MS);
  }

  /** Plays a guided round by the rules, and gives `reply` to each of its questions. */
  async attempt(round: number, reply?: unknown, onMove?: () => void): Promise<void> {
    const { attempts } = await this.turnIn(round);
    await this.must({ type: 'begin', round, attempt: attempts.length + 1 });
    for (;;) {
      const { open } = await this.turnIn(round);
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
    const answer = this.slip(answerByTheRules(task.algorithm, task.seat, input));
    await this.must({ type: 'move', task: task.id, input: input.serial, answer });
    this.acknowledged.push(task.id);
  }
}

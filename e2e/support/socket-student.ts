import type { Answer, ProcessId } from '../../shared/model/message';
import type {
  Acknowledgement,
  ErrorCode,
  GuestView,
  PlayView,
  RunId,
  RunResult,
  SeatView,
  StudentView,
} from '../../shared/protocol';
import type { Verdict } from '../../shared/referee/judge';
import type { KnownInput } from '../../shared/referee/knowledge';
import { answerByTheRules } from './by-the-rules';
import { randomToken, SocketClient } from './connection';
import type { Dial } from './wire';

const RETRY_REFUSED_MOVE_MS = 100;

/** An input that the student may answer now. */
export interface Turn {
  task: PlayView;
  seat: SeatView;
  input: KnownInput;
}

/** A move that the server said it has taken. */
export interface AcknowledgedMove {
  /** The command's. */
  id: string;
  run: RunId;
  process: ProcessId;
  input: KnownInput;
  answer: Answer;
  /** Withheld in consequences mode. */
  verdict?: Verdict;
  /** From sending to the acknowledgement. */
  tookMs: number;
}

export interface PlayOptions {
  /** Awaited before each move. By default the student answers at once. */
  think?: () => Promise<unknown>;
  /** Turns the right answer into the one to give. */
  slip?: (right: Answer, turn: Turn) => Answer;
  onMove?: (move: AcknowledgedMove) => void;
}

export interface StudentOptions {
  token?: string;
  dial?: Dial;
}

/** A student without a browser. Idle until told to `play` or `move`. */
export class SocketStudent extends SocketClient<StudentView | GuestView> {
  readonly acknowledged: AcknowledgedMove[] = [];
  /** The errors that its moves got. */
  readonly refusals: ErrorCode[] = [];

  #playing: PlayOptions | undefined;
  #busy = false;
  #looksAway = false;
  /** The input that the server has been told is on the screen. */
  #shown = '';

  constructor(
    { url, code }: { url: string; code: string },
    readonly name: string,
    { token = randomToken(), dial }: StudentOptions = {},
  ) {
    super({ url, code, credentials: { role: 'student', token, language: 'en' } }, dial);
  }

  /** The run that the student plays or watches now. */
  get task(): PlayView | undefined {
    const [task] = this.view?.role === 'student' ? this.view.tasks : [];
    return task?.kind === 'play' ? task : undefined;
  }

  /** How the table's run ended, once that is no secret. */
  get result(): RunResult | undefined {
    const screen = this.view?.role === 'student' ? this.view.screen : undefined;
    return screen?.at === 'result' ? screen : undefined;
  }

  get tableNumber(): number | undefined {
    return this.view?.role === 'student' ? this.view.table?.number : undefined;
  }

  get seat(): SeatView | undefined {
    return this.task?.seat;
  }

  get turn(): Turn | undefined {
    const { view, task, seat } = this;
    if (!this.online || view?.role !== 'student' || view.paused) return undefined;
    const input = seat?.inputs.find(({ offered }) => offered);
    return task && seat && input && { task, seat, input };
  }

  /** No move is being thought about, or waits for its acknowledgement. */
  get atRest(): boolean {
    return !this.#busy;
  }

  async join(details: { studentNumber?: string } = {}): Promise<this> {
    await this.sees(`${this.name} is connected`, () => true);
    await this.must({ type: 'join', name: this.name, ...details });
    await this.sees(`${this.name} has joined`, ({ role }) => role === 'student');
    return this;
  }

  /** From now on answers every input, and takes the seat back from a bot that stood in. */
  play(options: PlayOptions = {}): this {
    this.#playing = options;
    this.#consider();
    return this;
  }

  /**
   * Never answers, while the phone shows each input. Without that word the server would wait longer,
   * in case the network has failed. For a clock of at most `SHOWN_WITHIN_MS`.
   */
  lookAway(): void {
    this.#looksAway = true;
    this.#sayShown();
  }

  stopPlaying(): void {
    this.#playing = undefined;
  }

  /** Answers one input by the rules, unless `slip` changes the answer. */
  async move(turn: Turn, { slip, onMove }: PlayOptions = {}): Promise<Acknowledgement> {
    const { task, seat, input } = turn;
    const recalled = seat.memory ? undefined : await this.send({ type: 'history', task: task.id });
    if (recalled && !recalled.ok) return recalled;
    const right = answerByTheRules(task.algorithm, seat, input, recalled?.history);
    const answer = slip?.(right, turn) ?? right;

    const id = this.nextCommandId();
    const sentAt = performance.now();
    const result = await this.send(
      { type: 'move', task: task.id, input: input.serial, answer },
      id,
    );
    if (!result.ok) {
      this.refusals.push(result.error);
      return result;
    }
    const move: AcknowledgedMove = {
      id,
      run: task.id,
      process: seat.id,
      input,
      answer,
      verdict: result.verdict,
      tookMs: performance.now() - sentAt,
    };
    this.acknowledged.push(move);
    onMove?.(move);
    return result;
  }

  protected override changed(): void {
    super.changed();
    this.#consider();
    if (this.#looksAway) this.#sayShown();
  }

  #sayShown(): void {
    const { turn } = this;
    if (!turn?.seat.clock) return;
    const shown = `${turn.task.id} ${turn.input.serial} ${turn.seat.clock.since}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    void this.send({ type: 'shown', task: turn.task.id, input: turn.input.serial });
  }

  #consider(): void {
    if (this.#busy || !this.#playing || !this.turn || this.seat?.bot === 'teacher') return;
    this.#busy = true;
    void this.#takeTurn(this.#playing).then(() => {
      this.#busy = false;
      this.#consider();
    });
  }

  async #takeTurn(options: PlayOptions): Promise<void> {
    if (options.think) await options.think();
    const { turn } = this;
    if (!turn || !this.#playing) return;
    const result = await (turn.seat.bot
      ? this.send({ type: 'reclaim' })
      : this.move(turn, options));
    if (!result.ok) await new Promise((resume) => setTimeout(resume, RETRY_REFUSED_MOVE_MS));
  }
}

import type { Logger } from 'pino';
import type { Actor, Classroom } from '../../shared/classroom';
import {
  choreIds,
  isPastLastDue,
  jobsAhead,
  studentUsing,
  tableOfStudent,
} from '../../shared/classroom';
import type { Acknowledgement, Farewell, Receipt } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';
import { freeTurn } from '../free-turn';
import type { Jobs } from '../jobs/jobs';
import { newToken } from '../tokens';
import { Alarms } from './alarms';
import { Audience } from './audience';
import { Batch, RETRY_MS } from './batch';
import type { Client } from './client';
import type { WaitingCommand } from './command-queue';
import { CommandQueue } from './command-queue';
import { RoomContext } from './context';
import type { ViewSource } from './publish';
import { publish } from './publish';
import type { RoomLog } from './room-log';
import type { RoomRecord } from './room-record';
import type { Ticks } from './ticks';

/** Keeps one room in memory, and stands between its connections, its rules and its log. */
export class RoomHost implements ViewSource {
  readonly audience = new Audience(() => this.#wake());
  readonly context: RoomContext;
  /** Addresses that have shown that they know this room's code. */
  readonly knownTo = new Set<string>();
  /** When the room was last used, by `performance.now()`. */
  lastUsedAt = performance.now();
  readonly #commands = new CommandQueue();
  readonly #alarms = new Alarms(() => this.#wake());
  /** Its own, so that rooms do not all bring their consoles up to date in the same tick. */
  readonly #seconds = setInterval(() => this.#secondPassed(), 1_000);
  /** Whether to ask what is due in the room as a whole, which looks at every student. */
  #isRoomDue = false;
  #state: 'idle' | 'working' | 'closed' = 'idle';

  constructor(
    private readonly roomLog: RoomLog,
    private readonly ticks: Ticks,
    private readonly jobs: Jobs,
    readonly log: Logger,
  ) {
    const { code, lastActiveAt } = this.room;
    const readShelf = async (attempt: string): Promise<unknown[]> => {
      // The attempt may have ended in the very batch that asks for it, which is saved after this turn.
      await freeTurn();
      await this.settled();
      return roomLog.readShelf(attempt);
    };
    this.context = new RoomContext(
      { code, devices: this.audience.devices, jobs, readShelf },
      lastActiveAt,
    );
    this.#alarms.makeDue(choreIds(this.room));
    this.#wake();
  }

  /** It may be ahead of the disk, except straight after `settled`. */
  get room(): Classroom {
    return this.roomLog.loaded.room;
  }

  get record(): RoomRecord {
    return this.roomLog.record;
  }

  get storageFailing(): boolean {
    return this.roomLog.isFailing;
  }

  /** Waits until `room` holds just what its log does, as it will for the rest of that turn. */
  async settled(): Promise<void> {
    while (this.roomLog.saving) await this.roomLog.saving;
    if (this.#state === 'closed') throw new RequestError('not-now');
  }

  /** A dead phone looks present for a while, so a student's new connection takes the seat over. */
  connect(client: Client): void {
    if (this.#state === 'closed') return client.close();
    const { identity } = client;
    const older = identity.role === 'student' && this.audience.devices.get(identity.tokenHash);
    if (older) this.#dismiss(older, 'replaced');
    if (this.audience.size === 0) this.#workAhead();
    this.audience.add(client);
    this.#attendanceChanged(client);
  }

  /** Its page will send whatever was not acknowledged again. */
  disconnect(client: Client): void {
    if (!this.audience.has(client)) return;
    this.#attendanceChanged(client);
    this.audience.remove(client);
    this.#commands.takeAll(client);
  }

  submit(waiting: WaitingCommand): void {
    if (waiting.client && !this.audience.has(waiting.client)) return;
    if (this.#state === 'closed') waiting.acknowledge({ ok: false, error: 'not-now' });
    else if (this.#commands.add(waiting)) this.#wake();
    else waiting.acknowledge({ ok: false, error: 'too-fast' });
  }

  /** Carries out an HTTP route's command. Resolves once it is saved, or throws its refusal. */
  async execute(actor: Actor, command: unknown): Promise<Receipt> {
    const result = await new Promise<Acknowledgement>((acknowledge) =>
      this.submit({ actor, id: newToken(), command, acknowledge }),
    );
    if (!result.ok) throw new RequestError(result.error, result.detail);
    return result;
  }

  close(farewell?: Farewell): void {
    this.#state = 'closed';
    clearInterval(this.#seconds);
    this.jobs.workAhead(this.room.code, []);
    this.#alarms.clear();
    for (const client of this.audience.everyone()) this.#dismiss(client, farewell);
    for (const waiting of this.#commands.takeAll(undefined)) this.submit(waiting);
  }

  /** A room's whole life. It decides nothing while it saves, so what it publishes is on the disk. */
  async #work(): Promise<void> {
    while (this.#hasWork) {
      const shareMs = await this.ticks.next();
      if (this.roomLog.isInDoubt) await this.#tryDisk();
      if (!this.#hasWork) break;

      const batch = this.#decide(shareMs);
      this.#takeUpLater(batch);
      const saved = await this.roomLog.save(batch);
      if (saved) this.#noteChanges(batch);
      else this.#takeBack(batch);
      await publish(batch.answers, this, this.ticks.nextAt);
    }
    if (this.#state === 'closed') this.#alarms.clear();
    else this.#state = 'idle';
  }

  get #hasWork(): boolean {
    const anyDue = !this.#commands.isEmpty || this.#alarms.anyDue || this.audience.anyDue;
    return (anyDue || this.#isRoomDue) && this.#state !== 'closed';
  }

  #wake(): void {
    if (this.#state !== 'idle' || !this.#hasWork) return;
    this.#state = 'working';
    void this.#work();
  }

  /** Commands and chores alternate, so that neither starves the other. */
  #decide(shareMs: number): Batch {
    this.#readClock();
    const deadline = performance.now() + shareMs;
    const batch = new Batch(this.roomLog.loaded, this.context, this.log, this.storageFailing);
    const commands = this.#commands.oneFromEach();
    while (this.#isRoomDue) {
      this.#isRoomDue = batch.attendToRoom();
      if (performance.now() >= deadline) break;
    }
    do {
      const waiting = commands.next().value;
      if (waiting) batch.answer(waiting);
      if (!batch.attendToOne(this.#alarms) && !waiting) break;
    } while (!batch.failure && performance.now() < deadline);
    return batch;
  }

  #takeUpLater({ putOff }: Batch): void {
    for (const { ready, waiting, chore } of putOff) {
      const again = (): void => {
        if (waiting) return this.submit(waiting);
        if (chore) this.#alarms.makeDue([chore]);
        else this.#isRoomDue = true;
        this.#wake();
      };
      ready.then(again, (err: unknown) => {
        if (this.#state === 'closed') return waiting?.acknowledge({ ok: false, error: 'not-now' });
        this.log.error({ err }, 'could not do what a command or a chore needs');
        waiting?.acknowledge({ ok: false, error: 'invalid-command' });
        if (chore) this.#alarms.set(chore, RETRY_MS);
      });
    }
  }

  #noteChanges({ rows, touched }: Batch): void {
    if (rows.length === 0) return;
    this.lastUsedAt = performance.now();
    this.audience.noteChanges(this.room, touched);
    this.#alarms.makeDue(touched.everyone ? choreIds(this.room) : touched.chores);
    // Whoever has just joined needs a seat.
    this.#isRoomDue ||= touched.devices.size > 0;
    if (touched.everyone) this.#workAhead();
  }

  #workAhead(): void {
    this.jobs.workAhead(this.room.code, jobsAhead(this.room));
  }

  /** Even the batch's refusals and repeats may rest on an entry that was lost, so none stands. */
  #takeBack({ answers }: Batch): void {
    for (const answer of answers) answer.result = { ok: false, error: 'not-saved' };
    this.#alarms.clear();
    for (const id of choreIds(this.room)) this.#alarms.set(id, RETRY_MS);
    this.audience.refreshScreens();
  }

  /** Nobody can move while writes fail, so nobody's clock runs. */
  async #tryDisk(): Promise<void> {
    const wasFailing = this.storageFailing;
    await this.roomLog.tryDisk();
    this.#readClock();
    if (wasFailing) this.context.restartWaits();
    if (wasFailing !== this.storageFailing) this.audience.refreshEveryone();
  }

  /** Waiting times grow, and tables get stuck, with no entry to say so. */
  #secondPassed(): void {
    this.#readClock();
    this.#isRoomDue = true;
    this.audience.refreshScreens();
    this.#wake();
  }

  #readClock(): void {
    const { room, context } = this;
    const isPastDue = (): boolean => room.kind === 'homework' && isPastLastDue(room, context.date);
    const wasPastDue = isPastDue();
    if (context.readClock() || isPastDue() !== wasPastDue) this.audience.refreshEveryone();
  }

  #attendanceChanged(client: Client): void {
    const { identity } = client;
    const { room } = this;
    this.lastUsedAt = performance.now();
    const student = identity.role === 'student' && studentUsing(room, identity.tokenHash);
    if (student) {
      this.context.noteGoing(identity.tokenHash, client);
      const table = room.kind === 'lecture' && tableOfStudent(room, student);
      if (table) this.#alarms.makeDue([table.run.id]);
      else this.#isRoomDue = true;
      this.audience.refreshScreens();
    }
    this.#wake();
  }

  #dismiss(client: Client, farewell?: Farewell): void {
    this.disconnect(client);
    client.close(farewell);
  }
}

import type { Logger } from 'pino';
import type { Chore, Classroom, Context, Entry, RoomEvent, Touched } from '../../shared/classroom';
import {
  choreIn,
  decide,
  entryOf,
  evolve,
  keptFrom,
  noneTouched,
  roomChore,
} from '../../shared/classroom';
import { personOf } from '../../shared/classroom/people/students';
import type { Acknowledgement } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';
import { NotReady } from '../jobs/not-ready';
import type { Row } from '../store/store';
import type { Alarms } from './alarms';
import type { WaitingCommand } from './command-queue';
import type { LoadedRoom } from './load';

/** The wait before a chore that failed, or could not be saved, is tried again. */
export const RETRY_MS = 2_000;

/**
 * An attempt's entries leave the log as it ends, and their receipts with them. The last command may
 * yet be sent again after a restart, so the entry that stays repeats its receipt.
 */
function keepingReceipt(room: Classroom, entry: Entry): Entry {
  const [event] = entry.events;
  const student = event?.type === 'attempt-ended' && room.everyone.get(event.student);
  if (!student) return entry;
  const by = personOf(student).id;
  const [id, receipt] = [...(room.receipts.get(by) ?? [])].at(-1) ?? [];
  return { ...entry, by, id, receipt };
}

/** What one room did in one tick: applied in memory, but neither saved nor told to anyone. */
export class Batch {
  readonly rows: Row[] = [];
  readonly touched: Touched = noneTouched();
  readonly answers: { waiting: WaitingCommand; result: Acknowledgement }[] = [];
  /** What has to wait for a job or for the disk: a command, a run's or attempt's chore, or the room's. */
  readonly putOff: { ready: Promise<unknown>; waiting?: WaitingCommand; chore?: string }[] = [];
  /** An entry could not be applied, so the room in memory can no longer be trusted. */
  failure: unknown;

  constructor(
    private readonly loaded: LoadedRoom,
    private readonly context: Context,
    private readonly log: Logger,
    private readonly readOnly: boolean,
  ) {}

  answer(waiting: WaitingCommand): void {
    const { actor, id, command } = waiting;
    let result: Acknowledgement;
    try {
      const { entry, receipt } = decide(this.loaded.room, actor, id, command, this.context);
      if (entry && this.readOnly) throw new RequestError('not-saved');
      if (entry) this.#apply(entry);
      result = { ok: true, ...receipt };
    } catch (error) {
      if (error instanceof NotReady) return void this.putOff.push({ ready: error.ready, waiting });
      const isRefusal = error instanceof RequestError;
      if (!isRefusal) this.log.error({ err: error }, 'could not decide a command');
      const { code, detail } = isRefusal ? error : new RequestError('invalid-command');
      result = { ok: false, error: code, detail };
    }
    this.answers.push({ waiting, result });
  }

  /** Does what is due in one run or attempt, or sets its alarm. False if there was none to look at. */
  attendToOne(alarms: Alarms): boolean {
    alarms.makeDue(this.touched.chores);
    this.touched.chores.clear();
    const id = this.failure ? undefined : alarms.takeDue();
    if (id === undefined) return false;
    const { now } = this.context;
    const isDone = this.#do(id, () => {
      const chore = choreIn(this.loaded.room, id, this.context);
      if (!chore || chore.at <= now) return chore;
      return void alarms.set(id, chore.at - now);
    });
    if (isDone) alarms.makeDue([id]);
    if (isDone === false) alarms.set(id, RETRY_MS);
    return true;
  }

  /** Does one thing that is due in the room as a whole. False if there was none, or it failed. */
  attendToRoom(): boolean {
    if (this.failure) return false;
    return this.#do(undefined, () => roomChore(this.loaded.room, this.context)) ?? false;
  }

  /** Whether the chore was done. Undefined if there is none, or it has been put off. */
  #do(id: string | undefined, find: () => Chore<RoomEvent> | undefined): boolean | undefined {
    try {
      const chore = find();
      if (!chore || this.readOnly) return chore && false;
      const { room } = this.loaded;
      this.#apply(keepingReceipt(room, entryOf(room, chore.events(this.context), this.context)));
      return true;
    } catch (error) {
      if (error instanceof NotReady)
        return void this.putOff.push({ ready: error.ready, chore: id });
      this.log.error({ err: error, id }, 'could not do a chore');
      return false;
    }
  }

  #apply(entry: Entry): void {
    const { room } = this.loaded;
    try {
      const json = JSON.stringify(entry);
      evolve(room, entry, this.loaded.length, this.touched);
      this.rows.push([room.code, this.loaded.length++, keptFrom(room), json]);
    } catch (error) {
      this.failure = error;
    }
  }
}

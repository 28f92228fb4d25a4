import type { Logger } from 'pino';
import type { Actor, Context, Touched } from '../../shared/classroom';
import {
  decide,
  evolve,
  keptFrom,
  nextRoomTask,
  nextTableTask,
  noneTouched,
} from '../../shared/classroom';
import type { Acknowledgement } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';
import type { Row } from '../store/store';
import type { Alarms } from './alarms';
import type { WaitingCommand } from './command-queue';
import type { LoadedRoom } from './load';

/** After a bot's move, or the like, that failed or could not be saved. */
export const RETRY_MS = 2_000;

/** What one room did in one tick: applied in memory, but neither saved nor told to anyone. */
export class Batch {
  readonly rows: Row[] = [];
  readonly touched: Touched = noneTouched();
  readonly answers: { waiting: WaitingCommand; result: Acknowledgement }[] = [];
  /** An entry could not be applied, so the room in memory can no longer be trusted. */
  failure: unknown;

  constructor(
    private readonly loaded: LoadedRoom,
    private readonly context: Context,
    private readonly log: Logger,
    private readonly readOnly: boolean,
  ) {}

  answer(waiting: WaitingCommand): void {
    const result = this.#carryOut(waiting.actor, waiting.id, waiting.command);
    this.answers.push({ waiting, result });
  }

  /** Does what is due at one table, or sets its alarm. False if there was no table to look at. */
  attendToTable(alarms: Alarms): boolean {
    alarms.makeDue(this.touched.tables);
    this.touched.tables.clear();
    const table = this.failure ? undefined : alarms.takeDue();
    if (table === undefined) return false;
    const { now } = this.context;
    const rowsBefore = this.rows.length;
    try {
      const next = nextTableTask(this.loaded.room, table, this.context);
      if (!next || next.at > now) {
        if (next) alarms.set(table, next.at - now);
        return true;
      }
      const result = this.#carryOut({ role: 'host' }, '', next.command);
      if (!result.ok && !this.readOnly) this.log.warn({ table, result }, 'a table is held up');
    } catch (error) {
      this.log.error({ err: error, table }, 'could not attend to a table');
    }
    if (this.rows.length > rowsBefore) alarms.makeDue([table]);
    else alarms.set(table, RETRY_MS);
    return true;
  }

  /** Does one thing that is due in the room as a whole. False if there was none, or it failed. */
  attendToRoom(): boolean {
    const rowsBefore = this.rows.length;
    try {
      const command = this.failure ? undefined : nextRoomTask(this.loaded.room, this.context);
      if (command) this.#carryOut({ role: 'host' }, '', command);
    } catch (error) {
      this.log.error({ err: error }, 'could not attend to a room');
    }
    return this.rows.length > rowsBefore;
  }

  #carryOut(actor: Actor, id: string, command: unknown): Acknowledgement {
    const { room } = this.loaded;
    let decision;
    try {
      decision = decide(room, actor, id, command, this.context);
    } catch (error) {
      if (error instanceof RequestError)
        return { ok: false, error: error.code, detail: error.detail };
      this.log.error({ err: error }, 'could not decide a command');
      return { ok: false, error: 'invalid-command' };
    }
    if (decision.entry) {
      if (this.readOnly) return { ok: false, error: 'not-saved' };
      try {
        const json = JSON.stringify(decision.entry);
        evolve(room, decision.entry, this.touched);
        this.rows.push([room.code, this.loaded.length++, keptFrom(room), json]);
      } catch (error) {
        this.failure = error;
      }
    }
    return { ok: true, ...decision.reply };
  }
}

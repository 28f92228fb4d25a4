import type { Logger } from 'pino';
import type { Actor, Context, Touched } from '../../shared/classroom';
import { decide, evolve, nextDuty, noneTouched } from '../../shared/classroom';
import type { Acknowledgement } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';
import type { Row } from '../store/store';
import type { Client, WaitingCommand } from './client';
import type { Duties } from './duties';
import { RETRY_DUTY_MS } from './duties';
import type { LoadedRoom } from './load';

/** What one room did in one turn: applied in memory, but neither saved nor told to anyone. */
export class Batch {
  readonly rows: Row[] = [];
  readonly touched: Touched = noneTouched();
  readonly answers: { client: Client; command: WaitingCommand; result: Acknowledgement }[] = [];
  /** An entry could not be applied, so the room in memory can no longer be trusted. */
  failure: unknown;
  readonly #loaded: LoadedRoom;
  readonly #context: Context;
  readonly #log: Logger;

  constructor(loaded: LoadedRoom, context: Context, log: Logger) {
    this.#loaded = loaded;
    this.#context = context;
    this.#log = log;
  }

  answer(client: Client, command: WaitingCommand): void {
    let result: Acknowledgement;
    try {
      result = this.#carryOut(client.identity, command.id, command.command);
    } catch (error) {
      this.#log.error({ err: error }, 'could not decide a command');
      result = { ok: false, error: 'invalid-command' };
    }
    this.answers.push({ client, command, result });
  }

  /** Takes the next table that is to be asked: does its duty if that is due, or sets an alarm for it. */
  attendToTable(duties: Duties): void {
    const table = duties.takeDue();
    if (table === undefined) return;
    const { now } = this.#context;
    try {
      const duty = nextDuty(this.#loaded.room, table, this.#context);
      if (!duty) return;
      if (duty.at > now) return duties.askAt(table, duty.at);
      const rowsBefore = this.rows.length;
      const result = this.#carryOut({ role: 'host' }, `duty-${this.#loaded.length}`, duty.command);
      if (this.rows.length > rowsBefore) return duties.ask(table);
      this.#log.warn({ table, result }, 'a duty came to nothing');
    } catch (error) {
      this.#log.error({ err: error, table }, 'could not do a duty');
    }
    duties.askAt(table, now + RETRY_DUTY_MS);
  }

  /** Refusals are results. Anything that `decide` throws besides is a fault of ours, and is thrown. */
  #carryOut(actor: Actor, id: string, command: unknown): Acknowledgement {
    const { room } = this.#loaded;
    let decision;
    try {
      decision = decide(room, actor, id, command, this.#context);
    } catch (error) {
      if (error instanceof RequestError)
        return { ok: false, error: error.code, detail: error.detail };
      throw error;
    }
    if (decision.entry) {
      try {
        const json = JSON.stringify(decision.entry);
        evolve(room, decision.entry, this.touched);
        this.rows.push([room.code, this.#loaded.length++, room.lastActiveAt, json]);
      } catch (error) {
        this.failure = error;
      }
    }
    return { ok: true, ...decision.reply };
  }
}

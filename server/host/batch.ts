import type { Actor, Context, Touched } from '../../shared/classroom';
import { decide, evolve, noneTouched } from '../../shared/classroom';
import type { Acknowledgement } from '../../shared/protocol';
import { Refused } from '../../shared/protocol';
import type { Row } from '../store/store';
import type { Client, WaitingCommand } from './client';
import type { LoadedRoom } from './load';

/** What one room did in one turn: applied in memory, but neither saved nor told to anyone. */
export class Batch {
  readonly rows: Row[] = [];
  readonly touched: Touched = noneTouched();
  readonly answers: { client: Client; command: WaitingCommand; result: Acknowledgement }[] = [];
  /** An entry could not be applied, so the room in memory can no longer be trusted. */
  failure: unknown;

  /** Refusals are results. Anything that `decide` throws besides is a fault of ours, and is thrown. */
  carryOut(
    loaded: LoadedRoom,
    actor: Actor,
    { id, command }: Pick<WaitingCommand, 'id' | 'command'>,
    context: Context,
  ): Acknowledgement {
    const { room } = loaded;
    let decision;
    try {
      decision = decide(room, actor, id, command, context);
    } catch (error) {
      if (error instanceof Refused) return { ok: false, error: error.code, detail: error.detail };
      throw error;
    }
    if (decision.entry) {
      try {
        const json = JSON.stringify(decision.entry);
        evolve(room, decision.entry, this.touched);
        this.rows.push([room.code, loaded.length++, room.lastActiveAt, json]);
      } catch (error) {
        this.failure = error;
      }
    }
    return { ok: true, ...decision.reply };
  }
}

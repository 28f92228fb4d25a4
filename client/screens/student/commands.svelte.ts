import type { Acknowledgement, ErrorCode, Reply, StudentCommand } from '../../../shared/protocol';
import { RequestError } from '../../../shared/protocol/errors';

export type Send = (command: StudentCommand) => Promise<Acknowledgement>;

/** For commands that only read. */
export async function query(send: Send, type: 'history' | 'summary'): Promise<Reply> {
  const result = await send({ type });
  if (!result.ok) throw new RequestError(result.error);
  return result;
}

/** One command at a time, so that a second tap on a slow connection does nothing. */
export class Errand {
  busy = $state(false);
  error = $state<ErrorCode>();

  async run(send: Send, command: StudentCommand): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = undefined;
    const result = await send(command);
    this.busy = false;
    if (!result.ok) this.error = result.error;
  }
}

import type { Acknowledgement, Reply, StudentCommand } from '../../../shared/protocol';
import { RequestError } from '../../../shared/protocol/errors';

export type Send = (command: StudentCommand) => Promise<Acknowledgement>;

/** For commands that only read. */
export async function query(send: Send, type: 'history' | 'summary'): Promise<Reply> {
  const result = await send({ type });
  if (!result.ok) throw new RequestError(result.error);
  return result;
}

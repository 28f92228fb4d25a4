import type { Acknowledgement, HomeworkStudentCommand, Reply } from '../../../../shared/protocol';
import { RequestError } from '../../../../shared/protocol/errors';

export type Send = (command: HomeworkStudentCommand) => Promise<Acknowledgement>;

/** For commands that only read. */
export async function ask(send: Send, command: HomeworkStudentCommand): Promise<Reply> {
  const result = await send(command);
  if (!result.ok) throw new RequestError(result.error);
  return result;
}

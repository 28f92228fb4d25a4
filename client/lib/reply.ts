import type { Acknowledgement, Receipt, StudentCommand } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol/errors';

export type Send = (command: StudentCommand) => Promise<Acknowledgement>;

/** The part of a receipt that a command asked for. Throws `RequestError` if there is none. */
export async function replyTo<Field extends keyof Receipt>(
  asked: Promise<Acknowledgement>,
  field: Field,
): Promise<NonNullable<Receipt[Field]>> {
  const answer = await asked;
  if (!answer.ok) throw new RequestError(answer.error, answer.detail);
  const value = (answer as Receipt)[field];
  if (!value) throw new RequestError('not-now');
  return value;
}

import type { Acknowledgement, Reply } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol/errors';

/** The part of a reply that a question asked for. Throws `RequestError` if there is none. */
export async function replyTo<Field extends keyof Reply>(
  asked: Promise<Acknowledgement>,
  field: Field,
): Promise<NonNullable<Reply[Field]>> {
  const answer = await asked;
  if (!answer.ok) throw new RequestError(answer.error, answer.detail);
  const value = (answer as Reply)[field];
  if (!value) throw new RequestError('not-now');
  return value;
}

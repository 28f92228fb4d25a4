import type { Message, ProcessId } from '../model/message';
import { messageKey } from '../model/message';

/**
 * How one kind of message departs from the rule: left out altogether, sent though the rule has
 * none, sent to the wrong receivers, or sent to the right ones with the wrong values written on it.
 */
export interface MessageDifference {
  type: 'missing' | 'extra' | 'misaddressed' | 'miswritten';
  kind: string;
  missing: Message[];
  extra: Message[];
}

export interface LeaderDifference {
  type: 'misnamed';
  expected: ProcessId | null;
  given: ProcessId | null;
  /** Whom the process named before the move. */
  before: ProcessId | null;
}

export type Difference = MessageDifference | LeaderDifference;

/** The messages that have no equal among `others`, counting repeats. */
function unmatched(messages: readonly Message[], others: readonly Message[]): Message[] {
  const available = new Map<string, number>();
  for (const key of others.map(messageKey)) available.set(key, (available.get(key) ?? 0) + 1);
  return messages.filter((message) => {
    const key = messageKey(message);
    const count = available.get(key) ?? 0;
    available.set(key, count - 1);
    return count <= 0;
  });
}

export function sameMessages(a: readonly Message[], b: readonly Message[]): boolean {
  if (a.length !== b.length) return false;
  const isInPlace = (message: Message, index: number): boolean =>
    messageKey(message) === messageKey(b[index] as Message);
  return a.every(isInPlace) || unmatched(a, b).length === 0;
}

export function messageDifferences(
  expected: readonly Message[],
  given: readonly Message[],
): MessageDifference[] {
  if (sameMessages(expected, given)) return [];
  const allMissing = unmatched(expected, given);
  const allExtra = unmatched(given, expected);
  const kinds = new Set([...allMissing, ...allExtra].map(({ kind }) => kind));

  return [...kinds].map((kind): MessageDifference => {
    const ofKind = (message: Message): boolean => message.kind === kind;
    const found = { kind, missing: allMissing.filter(ofKind), extra: allExtra.filter(ofKind) };
    if (!given.some(ofKind)) return { type: 'missing', ...found };
    if (!expected.some(ofKind)) return { type: 'extra', ...found };
    const reached = found.missing.some(({ to }) => found.extra.some((sent) => sent.to === to));
    return { type: reached ? 'miswritten' : 'misaddressed', ...found };
  });
}

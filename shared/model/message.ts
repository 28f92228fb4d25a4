export type ProcessId = number;

/** On a ring, `next` is clockwise. */
export type Side = 'next' | 'previous';

export type Address = ProcessId | Side;

export type FieldValue = number | ProcessId[];

/** What a receiver reads: a kind, and the fields that the kind declares. */
export interface Payload {
  kind: string;
  /** Bookkeeping of the refinements, such as sequence numbers. No player writes it. */
  meta?: Readonly<Record<string, number>>;
  [field: string]: unknown;
}

export type Message<Sent extends Payload = Payload> = Sent & { to: Address };

export interface Answer<Sent extends Payload = Payload> {
  sends: Message<Sent>[];
  /** Left out when the process keeps naming whom it named; null when it now names nobody. */
  leader?: ProcessId | null;
}

export function oppositeSide(side: Side): Side {
  return side === 'next' ? 'previous' : 'next';
}

/** The names of the fields that are filled in. */
export function fieldsOn(payload: Payload): string[] {
  const names: string[] = [];
  for (const name in payload) {
    if (name !== 'kind' && name !== 'to' && payload[name] !== undefined) names.push(name);
  }
  return names;
}

/** Equal for equal payloads, whatever the order of their properties. */
export function payloadKey(payload: Payload): string {
  let key = payload.kind;
  for (const name of fieldsOn(payload).sort()) key += `/${name}=${JSON.stringify(payload[name])}`;
  return key;
}

export function messageKey(message: Message): string {
  return `${message.to}:${payloadKey(message)}`;
}

/** A copy without the address. */
export function payloadOf(message: Payload): Payload {
  const payload = {} as Payload;
  for (const name in message) if (name !== 'to') payload[name] = message[name];
  return payload;
}

/** Whom a process names once it has given an answer. */
export function leaderAfter({ leader }: Answer, before: ProcessId | null): ProcessId | null {
  return leader === undefined ? before : leader;
}

export type ProcessId = number;

/** On a ring, `next` is clockwise. */
export type Side = 'next' | 'previous';

export type Address = ProcessId | Side;

export const MESSAGE_FIELDS = ['id', 'ids', 'by'] as const;
export type MessageField = (typeof MESSAGE_FIELDS)[number];

/** What a receiver reads. */
export interface Payload {
  kind: string;
  id?: ProcessId;
  ids?: ProcessId[];
  by?: ProcessId;
  /** Bookkeeping of the refinements, such as sequence numbers. No player writes it. */
  meta?: Readonly<Record<string, number>>;
}

export interface Message extends Payload {
  to: Address;
}

export interface Answer {
  sends: Message[];
  /** Left out when the process keeps naming whom it named. */
  leader?: ProcessId;
}

/** Equal for equal payloads, whatever the order of their properties. */
export function payloadKey({ kind, id, ids, by, meta }: Payload): string {
  return `${kind}/${id ?? ''}/${ids ?? ''}/${by ?? ''}/${meta ? JSON.stringify(meta) : ''}`;
}

export function messageKey(message: Message): string {
  return `${message.to}:${payloadKey(message)}`;
}

/** A copy without the address. */
export function payloadOf(message: Payload): Payload {
  const payload: Payload & { to?: Address } = { ...message };
  delete payload.to;
  return payload;
}

export function idsWrittenOn({ id, ids = [], by }: Payload): ProcessId[] {
  return [id, ...ids, by].filter((written) => written !== undefined);
}

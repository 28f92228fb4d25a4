import type { MessageKind } from '../model/kinds';
import type { FieldValue, Payload } from '../model/message';

const MOST_IDS = 4;

export function colourOf({ role }: MessageKind): string {
  return `var(--${role === 'deny' ? 'upkeep' : role})`;
}

function shortened(value: FieldValue): string {
  if (typeof value === 'number') return `${value}`;
  return value.length > MOST_IDS ? `${value[0]}…${value.slice(-2).join(',')}` : value.join(',');
}

/** What is written on a message, short enough for a drawing: "7", "3,5" or "7·2". */
export function writingOn({ fields }: MessageKind, payload: Payload): string {
  const values = fields.map(({ name }) => payload[name] as FieldValue | undefined);
  return values.flatMap((value) => (value === undefined ? [] : shortened(value))).join('·');
}

import type { FieldValue, Payload } from '../../../shared/model/message';
import { fieldsOn } from '../../../shared/model/message';

const MOST_IDS = 4;

function shortened(value: FieldValue): string {
  if (typeof value === 'number') return `${value}`;
  return value.length > MOST_IDS ? `${value[0]}…${value.slice(-2).join(',')}` : value.join(',');
}

/** What is written on a message, short enough for a drawing. */
export function writingOn(message: Payload): string {
  const [first] = fieldsOn(message).filter((name) => name !== 'meta');
  return first === undefined ? '' : shortened(message[first] as FieldValue);
}

import type { Algorithm } from '../../shared/model/algorithm';
import type { Address, Payload } from '../../shared/model/message';
import { isRing } from '../../shared/model/topology';
import { MESSAGE_INPUT, OWN_INPUTS, sentBy } from './student-names';

/** An input as the phone words it. On a ring the sender is only a side. */
export type ShownInput =
  { type: 'start' | 'recover' | 'timeout' } | { type: 'message'; from: Address; message: Payload };

function readMessage(algorithm: Algorithm, text: string): Payload {
  const labelled = (label: string): boolean => `${text} `.startsWith(`${label} `);
  const kind = algorithm.kinds.find(({ label }) => Object.values(label).some(labelled));
  if (!kind) throw new Error(`${algorithm.name} has no message like "${text}"`);

  // Values are written in the order declared.
  const values = (text.match(/\[.*\]|\d+/g) ?? []).map((value): unknown => JSON.parse(value));
  const fields = kind.fields.map(({ name }, index) => [name, values[index]]);
  return { kind: kind.name, ...Object.fromEntries(fields) };
}

/** Undefined when the heading tells of no input. */
export function readInput(algorithm: Algorithm, heading: string): ShownInput | undefined {
  const text = heading.replace(/\s+/g, ' ').trim();
  for (const type of ['start', 'recover', 'timeout'] as const) {
    if (OWN_INPUTS[type].test(text)) return { type };
  }
  const timers = Object.values(algorithm.timers).flatMap((rang) => Object.values(rang));
  if (timers.includes(text)) return { type: 'timeout' };
  const [, sender, message] = MESSAGE_INPUT.exec(text) ?? [];
  if (!sender || !message) return undefined;
  const side = sentBy('previous').test(sender) ? 'previous' : 'next';
  const from = isRing(algorithm.topology) ? side : Number(sender.slice(1));
  return { type: 'message', from, message: readMessage(algorithm, message) };
}

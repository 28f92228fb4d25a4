import type { Algorithm } from '../../shared/model/algorithm';
import type { Address, Payload } from '../../shared/model/message';
import { MESSAGE_INPUT, OWN_INPUTS, sentBy } from './student-names';

/** An input as the phone words it. On a ring the sender is only a side. */
export type ShownInput =
  { type: 'start' | 'recover' | 'timeout' } | { type: 'message'; from: Address; message: Payload };

function readMessage(algorithm: Algorithm, text: string): Payload {
  const label = text.replace(/ [\d[].*/, '');
  const kind = algorithm.kinds.find((candidate) => Object.values(candidate.label).includes(label));
  if (!kind) throw new Error(`${algorithm.name} has no message called "${label}"`);

  const numbers = (written: string): number[] => (written.match(/\d+/g) ?? []).map(Number);
  const list = /\[.*\]/;
  const single = numbers(text.slice(label.length).replace(list, ''));
  const message: Payload = { kind: kind.name };
  if (kind.fields.includes('id')) message.id = single[0];
  if (kind.fields.includes('ids')) message.ids = numbers(list.exec(text)?.[0] ?? '');
  if (kind.fields.includes('by')) message.by = single.at(-1);
  return message;
}

/** Undefined when the heading tells of no input. */
export function readInput(algorithm: Algorithm, heading: string): ShownInput | undefined {
  const text = heading.replace(/\s+/g, ' ').trim();
  for (const type of ['start', 'recover', 'timeout'] as const) {
    if (OWN_INPUTS[type].test(text)) return { type };
  }
  const [, sender, message] = MESSAGE_INPUT.exec(text) ?? [];
  if (!sender || !message) return undefined;
  const side = sentBy('previous').test(sender) ? 'previous' : 'next';
  const from = algorithm.topology === 'ring' ? side : Number(sender.slice(1));
  return { type: 'message', from, message: readMessage(algorithm, message) };
}

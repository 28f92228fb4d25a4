import type { Localized } from './language';
import type { FieldValue, Payload, ProcessId } from './message';

/** Something written on a message. Validation, wording and the form's control follow its type. */
export interface Field {
  name: string;
  type: 'id' | 'ids' | 'number';
  label: Localized;
  /** How the answer form asks for it, after the kind: "for which term?". By default, by its label. */
  asked?: Localized;
  /** How it reads after the kind, as in "term {0}". By default the value stands alone. */
  written?: Localized;
  /** The smallest that a number may be; 0 by default. */
  least?: number;
}

export interface MessageKind {
  name: string;
  label: Localized;
  /** Decides colour and symbol. */
  role: 'ask' | 'reply' | 'deny' | 'announce' | 'upkeep';
  fields: readonly Field[];
}

type FieldsOf<Declared extends Field> = {
  [One in Declared as One['name']]: One['type'] extends 'ids' ? ProcessId[] : number;
};

/** The type of the messages that a list of kinds declares. */
export type PayloadOf<Kinds extends readonly MessageKind[]> = {
  [Kind in Kinds[number] as Kind['name']]: { kind: Kind['name'] } & FieldsOf<
    Kind['fields'][number]
  >;
}[Kinds[number]['name']];

interface HasKinds {
  name: string;
  kinds: readonly MessageKind[];
}

export function kindNamed({ name, kinds }: HasKinds, wanted: string): MessageKind {
  const kind = kinds.find((candidate) => candidate.name === wanted);
  if (!kind) throw new Error(`${name} has no message of kind "${wanted}"`);
  return kind;
}

/** The fields that are filled in, in the order declared. */
export function entriesOn(algorithm: HasKinds, payload: Payload): [Field, FieldValue][] {
  return kindNamed(algorithm, payload.kind)
    .fields.filter(({ name }) => payload[name] !== undefined)
    .map((field) => [field, payload[field.name] as FieldValue]);
}

/** Every id and number, in the order declared. */
export function valuesOn(algorithm: HasKinds, payload: Payload): number[] {
  return entriesOn(algorithm, payload).flatMap(([, value]) => value);
}

export function idsWrittenOn(algorithm: HasKinds, payload: Payload): ProcessId[] {
  let ids: ProcessId[] = [];
  for (const { name, type } of kindNamed(algorithm, payload.kind).fields) {
    if (type !== 'number') ids = ids.concat((payload[name] as FieldValue | undefined) ?? []);
  }
  return ids;
}

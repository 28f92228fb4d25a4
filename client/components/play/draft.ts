import type { Algorithm } from '../../../shared/model/algorithm';
import type { Field, MessageKind } from '../../../shared/model/kinds';
import { kindNamed } from '../../../shared/model/kinds';
import type { Address, Answer, Message, Payload, ProcessId } from '../../../shared/model/message';
import { payloadKey, payloadOf } from '../../../shared/model/message';

/** One line of an answer: the same message for each of its receivers. */
export interface Part extends Payload {
  to: Address[];
}

/** An answer in the making. Plain data, so that it can be stored. */
export interface AnswerDraft {
  /** Only the last may be unfinished. */
  parts: Part[];
  leader?: ProcessId | null;
  /** A tap on a process names it, instead of addressing the last message to it. */
  naming?: boolean;
}

export const EMPTY_DRAFT: AnswerDraft = { parts: [] };

/** What the form must ask before anything else can be added or sent. */
export type Gap =
  | { asks: 'field'; kind: MessageKind; field: Field }
  | { asks: 'receivers'; kind: MessageKind }
  | { asks: 'leader' };

export function gapIn(algorithm: Algorithm, draft: AnswerDraft): Gap | undefined {
  if (draft.naming) return draft.leader === undefined ? { asks: 'leader' } : undefined;
  const part = draft.parts.at(-1);
  if (!part) return undefined;
  const kind = kindNamed(algorithm, part.kind);
  const field = kind.fields.find(({ name }) => part[name] === undefined);
  if (field) return { asks: 'field', kind, field };
  return part.to.length === 0 ? { asks: 'receivers', kind } : undefined;
}

export function isEmpty({ parts, leader }: AnswerDraft): boolean {
  return parts.length === 0 && leader === undefined;
}

/** Messages with nothing written on them are all alike, so beginning such a kind again replaces it. */
export function beginMessage({ parts, leader }: AnswerDraft, kind: MessageKind): AnswerDraft {
  const kept = parts.filter((part) => part.kind !== kind.name || kind.fields.length > 0);
  return { parts: [...kept, { kind: kind.name, to: [] }], leader };
}

export function beginNaming({ parts }: AnswerDraft): AnswerDraft {
  return { parts, naming: true };
}

export function changeMessage(draft: AnswerDraft, change: Partial<Part>): AnswerDraft {
  const last = draft.parts.at(-1);
  return last ? { ...draft, parts: [...draft.parts.slice(0, -1), { ...last, ...change }] } : draft;
}

export function toggleReceiver(draft: AnswerDraft, address: Address): AnswerDraft {
  const before = draft.parts.at(-1)?.to ?? [];
  const to = before.includes(address)
    ? before.filter((receiver) => receiver !== address)
    : [...before, address];
  to.sort((a, b) => `${a}`.localeCompare(`${b}`, 'en', { numeric: true }));
  return changeMessage(draft, { to });
}

export function removeMessage(draft: AnswerDraft, part: Part): AnswerDraft {
  return { ...draft, parts: draft.parts.filter((other) => other !== part) };
}

/** Gives up the message or the naming that is unfinished. */
export function cancel({ parts, leader, naming }: AnswerDraft): AnswerDraft {
  return naming ? { parts } : { parts: parts.slice(0, -1), leader };
}

export function toAnswer({ parts, leader }: AnswerDraft): Answer {
  const sends = parts.flatMap((part) => part.to.map((to): Message => ({ ...part, to })));
  return leader === undefined ? { sends } : { sends, leader };
}

/** Gathers equal messages into lines. */
export function partsOf(sends: readonly Message[]): Part[] {
  const parts: Part[] = [];
  for (const message of sends) {
    const line = parts.find(
      (part) => payloadKey(part) === payloadKey(message) && !part.to.includes(message.to),
    );
    if (line) line.to.push(message.to);
    else parts.push({ ...payloadOf(message), to: [message.to] });
  }
  return parts;
}

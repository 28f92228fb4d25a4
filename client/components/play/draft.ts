import type { Algorithm } from '../../../shared/model/algorithm';
import type { Address, Answer, Message, Payload, ProcessId } from '../../../shared/model/message';
import { fieldsOn, payloadKey, payloadOf } from '../../../shared/model/message';
import type { Field } from '../../../shared/model/kinds';
import { kindNamed } from '../../../shared/model/kinds';

/** One line of an answer: the same message for each of its receivers. */
export interface Part extends Payload {
  to: Address[];
}

/** An answer in the making. Plain data, so that it can be stored. */
export interface AnswerDraft {
  parts: Part[];
  /** The index of the part that taps on the map and the fields go to. */
  active?: number;
  leader?: ProcessId | null;
}

export const EMPTY_DRAFT: AnswerDraft = { parts: [] };

export function isEmpty({ parts, leader }: AnswerDraft): boolean {
  return parts.length === 0 && leader === undefined;
}

export function activePart({ parts, active }: AnswerDraft): Part | undefined {
  return active === undefined ? undefined : parts[active];
}

function isBlank(part: Part): boolean {
  return part.to.length === 0 && fieldsOn(part).length === 0;
}

function withoutBlankParts(draft: AnswerDraft): Part[] {
  return draft.parts.filter((part) => !isBlank(part));
}

/** Starts one more message of a kind, even if the draft has one. */
export function addPart(draft: AnswerDraft, kind: string): AnswerDraft {
  const parts = [...withoutBlankParts(draft), { kind, to: [] }];
  return { ...draft, parts, active: parts.length - 1 };
}

/** Goes back to the kind's message, or starts it. A second tap takes back a kind just picked. */
export function pickKind(draft: AnswerDraft, kind: string): AnswerDraft {
  const parts = withoutBlankParts(draft);
  const existing = parts.findLastIndex((part) => part.kind === kind);
  if (existing >= 0) return { ...draft, parts, active: existing };
  if (activePart(draft)?.kind === kind) return { ...draft, parts, active: undefined };
  return addPart(draft, kind);
}

export function removePart(draft: AnswerDraft, index: number): AnswerDraft {
  const parts = draft.parts.filter((_, position) => position !== index);
  const active = parts.findIndex((part) => part === activePart(draft));
  return { ...draft, parts, active: active < 0 ? undefined : active };
}

export function changeActivePart(draft: AnswerDraft, change: Partial<Part>): AnswerDraft {
  const parts = draft.parts.map((part, index) =>
    index === draft.active ? { ...part, ...change } : part,
  );
  return { ...draft, parts };
}

function setReceivers(draft: AnswerDraft, receivers: readonly Address[]): AnswerDraft {
  const to = [...receivers].sort((a, b) => `${a}`.localeCompare(`${b}`, 'en', { numeric: true }));
  return changeActivePart(draft, { to });
}

export function toggleReceiver(draft: AnswerDraft, address: Address): AnswerDraft {
  const to = activePart(draft)?.to ?? [];
  const others = to.filter((receiver) => receiver !== address);
  return setReceivers(draft, to.includes(address) ? others : [...to, address]);
}

export function goesToExactly(part: Part | undefined, group: readonly Address[]): boolean {
  const to = part?.to ?? [];
  return to.length > 0 && to.length === group.length && group.every((id) => to.includes(id));
}

export function toggleGroup(draft: AnswerDraft, group: readonly Address[]): AnswerDraft {
  return setReceivers(draft, goesToExactly(activePart(draft), group) ? [] : group);
}

/** What a message still lacks before the answer can be sent. */
export interface Gap {
  kind: string;
  /** Without it, the message has no receiver. */
  field?: Field;
}

export function firstGap(algorithm: Algorithm, { parts }: AnswerDraft): Gap | undefined {
  for (const part of parts) {
    const { kind } = part;
    const field = kindNamed(algorithm, kind).fields.find(({ name }) => part[name] === undefined);
    if (field) return { kind, field };
    if (part.to.length === 0) return { kind };
  }
  return undefined;
}

export function toAnswer({ parts, leader }: AnswerDraft): Answer {
  const sends = parts.flatMap((part) => part.to.map((to): Message => ({ ...part, to })));
  return leader === undefined ? { sends } : { sends, leader };
}

/** Gathers equal messages into lines. */
export function partsOf({ sends }: Answer): Part[] {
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

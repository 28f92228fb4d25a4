import type { WaitingInput } from '../../../shared/referee/knowledge';
import type { AnswerDraft } from './draft';
import { isEmpty } from './draft';

/** A seat's unsent answers by input serial, and the input that its player last turned to. */
export interface Unsent {
  drafts: Record<number, AnswerDraft>;
  chosen?: number;
}

/** The input on screen. One with a half-made answer stays, even if another has jumped the queue. */
export function currentInput(
  inputs: readonly WaitingInput[],
  { drafts, chosen }: Unsent,
): WaitingInput | undefined {
  const begun = ({ serial }: WaitingInput): boolean => {
    const draft = drafts[serial];
    return draft !== undefined && !isEmpty(draft);
  };
  return (
    inputs.find((input) => input.serial === chosen && (input.offered || begun(input))) ??
    inputs.find((input) => input.offered && begun(input)) ??
    inputs.find((input) => input.offered)
  );
}

/** The other waiting messages of the same kind, but for those stuck behind another kind. */
export function sameKindWaiting(inputs: readonly WaitingInput[], current: WaitingInput): number[] {
  if (current.type !== 'message' || !current.offered) return [];
  const blockedSenders = new Set<unknown>();
  return inputs.flatMap((input) => {
    if (input.type !== 'message' || input.serial === current.serial) return [];
    if (input.message.kind !== current.message.kind) blockedSenders.add(input.from);
    return blockedSenders.has(input.from) ? [] : [input.serial];
  });
}

import type { Answer, ProcessId } from '../../shared/model/message';

/** Turns the right answer into the one that the student gives. */
export type Slip = (right: Answer) => Answer;

/** Leaves out every message of a kind, such as `ok`. */
export function forget(kind: string): Slip {
  return (right) => ({ ...right, sends: right.sends.filter((sent) => sent.kind !== kind) });
}

/** Writes another id on the token. */
export function writeId(id: ProcessId): Slip {
  return (right) => ({ ...right, sends: right.sends.map((sent) => ({ ...sent, id })) });
}

export function nameLeader(leader: ProcessId): Slip {
  return (right) => ({ ...right, leader });
}

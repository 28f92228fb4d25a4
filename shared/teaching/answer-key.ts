import type { Answer, ProcessId } from '../model/message';
import { leaderAfter, messageKey } from '../model/message';

/** Answers that the referee can't tell apart have one key. The process names `before`. */
export function answerKey(answer: Answer, before: ProcessId | null, mayName?: ProcessId): string {
  const tolerated = mayName !== undefined && answer.leader === mayName;
  const leader = tolerated ? before : leaderAfter(answer, before);
  return `${answer.sends.map(messageKey).sort().join(' ')} names ${leader}`;
}

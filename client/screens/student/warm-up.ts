import type { Algorithm, Input, Self } from '../../../shared/model/algorithm';
import type { Answer, ProcessId } from '../../../shared/model/message';
import { idsWrittenOn, payloadOf } from '../../../shared/model/message';
import { timeoutsOf } from '../../../shared/model/scenario';
import type { Difference } from '../../../shared/referee/differences';
import { messageDifferences } from '../../../shared/referee/differences';
import type { Knowledge, WaitingInput } from '../../../shared/referee/knowledge';

const PROCESSES = [1, 2, 3, 4, 5];
const STARTER = 1;
const PLAYER = 2;

export interface WarmUp {
  seat: Knowledge;
  expected: Answer;
  /** What is off in an answer; nothing if it is right. */
  judge(answer: Answer): Difference['type'][];
}

/** The second move of a small election: P1 has started, and the player is its neighbour. */
export function warmUpFor(algorithm: Algorithm): WarmUp {
  const timeouts = timeoutsOf({});
  const selfOf = (id: ProcessId): Self => ({ id, processes: PROCESSES, timeouts });
  const start: Input = { type: 'start', localTime: 0, draw: 0 };
  const self = selfOf(PLAYER);
  const { memory, leader } = algorithm.init(self);
  const onRing = algorithm.topology === 'ring';

  const opening = algorithm.react(selfOf(STARTER), algorithm.init(selfOf(STARTER)).memory, start);
  const sent = opening.sends.find(({ to }) => to === (onRing ? 'next' : PLAYER));
  const message = sent && payloadOf(sent);
  const input: Input = message ? { ...start, type: 'message', from: STARTER, message } : start;
  const from = onRing ? 'previous' : STARTER;
  const waiting: WaitingInput = message
    ? { serial: 0, offered: true, type: 'message', from, message }
    : { serial: 0, offered: true, type: 'start' };
  const seen = [PLAYER, ...(message ? idsWrittenOn(message) : [])];
  const reaction = algorithm.react(self, memory, input);

  return {
    seat: {
      id: PLAYER,
      up: true,
      leader,
      knownIds: PROCESSES.filter((id) => !onRing || seen.includes(id)),
      groups: algorithm.receiverGroups?.(self),
      inputs: [waiting],
      memory: { ...algorithm.summarize(self, memory, leader), timerSet: false },
    },
    expected: { sends: reaction.sends, leader: reaction.leader },
    judge(answer) {
      const sorts = messageDifferences(reaction.sends, answer.sends).map(({ type }) => type);
      const named = answer.leader === reaction.mayName ? undefined : answer.leader;
      return (named ?? leader) === (reaction.leader ?? leader) ? sorts : [...sorts, 'misnamed'];
    },
  };
}

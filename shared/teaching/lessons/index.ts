import { bestCase, coordinatorCrashed, severalNotice, worstCase } from './bully';
import { coordinatorReturns, slowLink, twoCoordinators, winnerDies } from './bully-faults';
import { clustersLesson } from './clusters';
import type { Lesson } from './lesson';
import { oneLostOk, raftSameCut, splitBrain } from './network-faults';
import { raftFirstElection, raftLeaderDies, raftLogBehind } from './raft';
import { raftNoMajority, raftReturningMinority, raftSplitVote } from './raft-faults';
import { listRing, oneStarter, participantFlag, severalStarters } from './ring';
import { deadProcess, idCircles } from './ring-faults';
import { bestOrder, worstOrder } from './ring-orders';
import { echoCompetingWaves, echoOneStarter, probesFewStarters } from './waves';

/** The lessons are in the order in which a course would give them. */
export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  coordinatorCrashed,
  worstCase,
  bestCase,
  severalNotice,
  winnerDies,
  coordinatorReturns,
  twoCoordinators,
  slowLink,
  severalStarters,
  participantFlag,
  oneStarter,
  bestOrder,
  worstOrder,
  deadProcess,
  idCircles,
  listRing,
  oneLostOk,
  splitBrain,
  raftFirstElection,
  raftSameCut,
  raftLeaderDies,
  raftSplitVote,
  raftNoMajority,
  raftLogBehind,
  raftReturningMinority,
  probesFewStarters,
  echoOneStarter,
  echoCompetingWaves,
  clustersLesson,
];

export function lessonNamed(id: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.id === id);
}

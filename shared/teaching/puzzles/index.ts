import { badTiming, deadLeader, falseAlarm, mostMessages, orderAlone } from './ladder/bully';
import { lastingSplit, oneLostMessage, splitBrain, twoCrowns } from './ladder/bully-network';
import { raftLeaderless, raftOneTerm, raftTwoCrowns } from './ladder/raft';
import { endlessList, endlessToken, fewestMessages, silentRing } from './ladder/ring';
import type { Puzzle } from './puzzle';

/** The ladder. Each puzzle brings one idea that those before it lack. */
export const PUZZLES: readonly Puzzle[] = [
  deadLeader,
  mostMessages,
  fewestMessages,
  twoCrowns,
  oneLostMessage,
  endlessToken,
  silentRing,
  falseAlarm,
  lastingSplit,
  endlessList,
  badTiming,
  orderAlone,
  splitBrain,
  raftTwoCrowns,
  raftLeaderless,
  raftOneTerm,
];

export function puzzleNamed(id: string): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.id === id);
}

import RAFT from '../../algorithms/raft/variants';
import { raftOneTerm } from './ladder/raft';
import type { SearchProgress, SearchReport } from './search';
import { searchPuzzle } from './search';

/** Searches the one puzzle that has no solution. A phone needs no other algorithm for it. */
export function searchUnsolvable(report?: (progress: SearchProgress) => void): SearchReport {
  return searchPuzzle(RAFT[0], raftOneTerm, { report });
}

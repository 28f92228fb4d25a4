import type { Fault } from '../model/fault';
import { isMove } from '../model/run-file';
import { readFault } from '../model/fault';
import type { Allowance } from '../teaching/lessons/lesson';
import type { Table } from './room';

export function sortOf(fault: Fault): keyof Allowance {
  return readFault(fault).type as keyof Allowance;
}

/** What the student who plays the network may still do in this run. */
export function allowanceLeft(allowance: Allowance, { steps }: Table): Allowance {
  const left = { ...allowance };
  for (const { step, player } of steps) {
    if (player !== undefined && !isMove(step)) left[sortOf(step)] -= 1;
  }
  return left;
}

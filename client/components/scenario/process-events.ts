import { USUAL_TIMEOUTS } from '../../../shared/algorithms/bully/variants';
import type { Fault } from '../../../shared/model/fault';
import { readFault } from '../../../shared/model/fault';
import type { ProcessId } from '../../../shared/model/message';
import type { Scenario } from '../../../shared/model/scenario';

export type Timeouts = typeof USUAL_TIMEOUTS;

/** The forms offer only the faults that happen to one process. */
export function readEvent(event: Fault): {
  type: 'start' | 'crash' | 'recover';
  process: ProcessId;
} {
  return readFault(event) as ReturnType<typeof readEvent>;
}

export function timeoutsOf({ timeouts }: Pick<Scenario, 'timeouts'>): Timeouts {
  return { ...USUAL_TIMEOUTS, ...timeouts };
}

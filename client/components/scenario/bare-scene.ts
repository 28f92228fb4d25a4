import type { Algorithm } from '../../../shared/model/algorithm';
import type { Scenario } from '../../../shared/model/scenario';
import type { Scene } from '../../../shared/sim/scene';

/** The processes and their links alone. A draft's loops, repeats and strays are left undrawn. */
export function bareScene({ topology }: Algorithm, { processes, edges }: Scenario): Scene {
  const drawable = edges?.filter(
    ([a, b], index) =>
      a !== b &&
      processes.includes(a) &&
      processes.includes(b) &&
      edges.findIndex((ends) => ends.includes(a) && ends.includes(b)) === index,
  );
  return { nodes: processes.map((id) => ({ id })), arrows: [], topology, edges: drawable };
}

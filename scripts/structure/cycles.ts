import graphlib from '@dagrejs/graphlib';
import type { Import } from './sources';

export interface Cycle {
  /** Files and folders that lie side by side. */
  members: string[];
  /** One import for each way in which a member needs another. */
  imports: Import[];
}

/** `a/b/c.ts` importing `a/d.ts` is `a/b` needing `a/d.ts`: the two where the paths part. */
function siblings({ from, to }: Import): [string, string] {
  const [own, other] = [from.split('/'), to.split('/')];
  const depth = own.findIndex((name, index) => name !== other[index]) + 1;
  return [own.slice(0, depth).join('/'), other.slice(0, depth).join('/')];
}

/** A folder counts with all that is in it, so this finds cycles of files and of folders alike. */
export function findCycles(imports: Import[]): Cycle[] {
  const graph = new graphlib.Graph();
  for (const one of imports) if (one.from !== one.to) graph.setEdge(...siblings(one), one);
  return graphlib.alg.findCycles(graph).map((members) => ({
    members: members.sort(),
    imports: graph
      .edges()
      .filter(({ v, w }) => members.includes(v) && members.includes(w))
      .map((edge) => graph.edge(edge) as Import),
  }));
}

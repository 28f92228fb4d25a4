import type { TablePoints } from '../../../shared/protocol';

const STEPS = 3;

/** The tables with the three highest scores, the best first. Level tables share a step. */
export function podiumOf<Table extends TablePoints>(
  standings: readonly Table[],
): { points: number; tables: Table[] }[] {
  const scores = new Set(standings.map(({ points }) => points).filter((points) => points > 0));
  return [...scores]
    .sort((a, b) => b - a)
    .slice(0, STEPS)
    .map((points) => ({ points, tables: standings.filter((table) => table.points === points) }));
}

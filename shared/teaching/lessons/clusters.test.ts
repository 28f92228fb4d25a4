import { expect, it } from 'vitest';
import { bully } from '../../algorithms/bully/variants';
import { bullyClusters } from '../../algorithms/bully-clusters/variants';
import { seededRandom } from '../../model/random';
import { randomOrder, simulate } from '../../sim/simulate';
import { clustersLesson } from './clusters';

it('has everyone send, nobody answer over 15 inputs, and costs less than plain Bully', () => {
  for (let seats = 9; seats <= 30; seats += 1) {
    const scenario = clustersLesson.scenario('bully-clusters', seats, seededRandom(1));
    const flat = simulate(bully, scenario).total;
    for (let seed = 0; seed < 10; seed += 1) {
      const result = simulate(bullyClusters, scenario, randomOrder(seed));
      expect(result).toMatchObject({ outcome: 'elected', leader: seats });
      expect(result.total).toBeLessThan(flat * 0.6);
      expect(Object.values(result.sentBy).filter((sent) => sent > 0)).toHaveLength(seats);
      expect(Math.max(...Object.values(result.receivedBy))).toBeLessThanOrEqual(15);
    }
  }
});

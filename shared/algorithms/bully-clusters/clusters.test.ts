import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finishWithBots } from '../../referee/bots';
import { knowledgeOf } from '../../referee/knowledge';
import { moveRecords, startRun } from '../../referee/run';
import { randomOrder, simulate } from '../../sim/simulate';
import { defaultClusters } from './rules';
import { bullyClusters } from './variants';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const algorithm = 'bully-clusters';

function transcript(scenario) {
  const run = finishWithBots(startRun(bullyClusters, { algorithm, ...scenario }, 'guided'));
  return moveRecords(run)
    .filter(({ expected }) => expected.sends.length > 0)
    .map(({ step, rule }) => {
      const sends = step.sends.map(({ kind, to }) => `${kind}>${to}`).join(' ');
      return `P${step.process} ${rule}: ${sends}`;
    });
}

describe('bully-clusters', () => {
  it('cuts the ids into about √N even clusters by default', () => {
    expect(defaultClusters([9, 2, 7, 4, 30])).toEqual([
      [2, 4],
      [7, 9, 30],
    ]);
    expect(defaultClusters([5])).toEqual([[5]]);
    expect(defaultClusters(upTo(100)).map(({ length }) => length)).toEqual(Array(10).fill(10));
  });

  it('lets only local coordinators write to other clusters when every cluster notices', () => {
    const events = [1, 4, 7].map((start) => ({ at: 0, start }));
    const lines = transcript({ processes: upTo(9), down: [9], events });
    expect(lines).toContain('P3 election: ok>1 local>1 local>2 election>6 election>9');
    expect(lines).toContain('P6 election-busy: ok>3');
    expect(lines.at(-1)).toBe(
      `P8 timeout-cluster: local>7 ${upTo(7)
        .map((id) => `coordinator>${id}`)
        .join(' ')}`,
    );
    const clusterOf = (id) => Math.ceil(Number(id) / 3);
    const outward = lines.filter((line) =>
      [...line.matchAll(/>(\d)/g)].some(([, to]) => clusterOf(to) !== clusterOf(line[1])),
    );
    expect(new Set(outward.map((line) => line.slice(0, 2)))).toEqual(new Set(['P3', 'P6', 'P8']));
  });

  it('wakes a cluster whose head is silent', () => {
    expect(transcript({ processes: upTo(4), down: [4], events: [{ at: 0, start: 2 }] })).toEqual([
      'P2 start: local>1 election>4',
      'P2 timeout-heads: election>3 election>4',
      'P3 election: ok>2 election>4',
      'P3 timeout-cluster: coordinator>1 coordinator>2',
    ]);
  });

  it('passes over a cluster that is wholly down', () => {
    expect(transcript({ processes: upTo(4), down: [3, 4], events: [{ at: 0, start: 2 }] })).toEqual(
      [
        'P2 start: local>1 election>4',
        'P2 timeout-heads: election>3 election>4',
        'P2 timeout-asking: coordinator>1',
      ],
    );
  });

  it('elects the highest live id for any clusters, failures, starters and order', () => {
    const member = fc.record({ cluster: fc.nat(3), down: fc.boolean(), starts: fc.boolean() });
    const members = fc.array(member, { minLength: 1, maxLength: 14, size: 'max' });
    fc.assert(
      fc.property(members, fc.nat(1), fc.boolean(), fc.nat(), (all, delay, given, seed) => {
        const where = (test) => upTo(all.length).filter((id) => test(all[id - 1]));
        const starters = where(({ down, starts }) => starts && !down);
        fc.pre(starters.length > 0);
        const clusters = [0, 1, 2, 3].map((index) => where(({ cluster }) => cluster === index));
        const scenario = {
          algorithm,
          processes: upTo(all.length),
          down: where(({ down }) => down),
          events: starters.map((start) => ({ at: 0, start })),
          clusters: given ? clusters.filter(({ length }) => length > 0) : undefined,
          delay,
        };
        expect(simulate(bullyClusters, scenario, randomOrder(seed))).toMatchObject({
          outcome: 'elected',
          leader: where(({ down }) => !down).at(-1),
        });
      }),
      { seed: 6, numRuns: 1500 },
    );
  });

  it('survives the crash of the highest ids in mid-election, up to a whole cluster and more', () => {
    for (let crashed = 1; crashed <= 6; crashed += 1) {
      for (let at = 1; at <= 3; at += 1) {
        const starts = [1, 5, 9, 13].map((start) => ({ at: 0, start }));
        const crashes = upTo(crashed).map((below) => ({ at, crash: 16 - below }));
        const events = [...starts, ...crashes];
        const scenario = { algorithm, processes: upTo(16), down: [16], events, delay: 1 };
        expect(simulate(bullyClusters, scenario)).toMatchObject({
          outcome: 'elected',
          leader: 15 - crashed,
        });
      }
    }
  });

  it('shows as local coordinators only those who have won their cluster', () => {
    const events = [1, 4, 7].map((start) => ({ at: 0, start }));
    const run = startRun(
      bullyClusters,
      { algorithm, processes: upTo(9), down: [9], events },
      'guided',
    );
    const shown = () =>
      upTo(8).filter((id) => knowledgeOf(run, id).memory.states.includes('local'));
    expect(shown()).toEqual([]);
    finishWithBots(run);
    expect(shown()).toEqual([3, 6, 8]);
  });

  it('hands the lead back to a coordinator that recovers', () => {
    const events = [
      { at: 0, start: 1 },
      { at: 40, recover: 9 },
    ];
    const result = simulate(bullyClusters, { algorithm, processes: upTo(9), down: [9], events });
    expect(result).toMatchObject({ outcome: 'elected', leader: 9 });
  });
});

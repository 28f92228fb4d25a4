import { describe, expect, it } from 'vitest';
import { bully } from '../algorithms/bully/variants';
import { finishWithBots } from '../referee/bots';
import { moveRecords, startRun } from '../referee/run';
import { simulate } from './simulate';

const PINGS = 2000;

/** P1 numbers a ping to each of the others whenever its timer rings, and notes its clock on it. */
function pinger(period) {
  return {
    ...bully,
    react(self, { count = 0 }, input) {
      if (input.type === 'message') return { rule: 'ok-late', sends: [], memory: {} };
      const meta = { count, clock: input.localTime };
      const sends = self.processes.slice(1).map((to) => ({ to, kind: 'ok', meta }));
      const timers = count + 1 < PINGS ? { ping: period } : {};
      return { rule: 'start', sends, memory: { count: count + 1 }, timers };
    },
  };
}

function ping(conditions, period = 10) {
  const events = [{ at: 0, start: 1 }];
  const scenario = { processes: [1, 2], events, delay: 1, budget: 10 * PINGS, ...conditions };
  const run = finishWithBots(startRun(pinger(period), scenario, 'guided'));
  const received = moveRecords(run)
    .filter(({ input }) => input.type === 'message')
    .map(({ input, tick }) => ({
      ...input.message.meta,
      to: input.process,
      sentAt: input.sentAt,
      took: tick - input.sentAt,
    }));
  return { received, sent: run.world.total };
}

const counts = (received) => received.map(({ count }) => count);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

describe('a noisy network', () => {
  it('adds from 0 to `jitter` ticks, each equally often', () => {
    const { received } = ping({ network: { seed: 1, jitter: 3 } });
    const taking = (ticks) => received.filter(({ took }) => took === ticks).length;
    expect(taking(1) + taking(2) + taking(3) + taking(4)).toBe(PINGS);
    for (const ticks of [1, 2, 3, 4]) expect(taking(ticks) / PINGS).toBeCloseTo(0.25, 1);
  });

  it('keeps a link first-in first-out, with jitter far above the gap between messages', () => {
    const { received } = ping({ network: { seed: 1, jitter: 20, duplication: 0.3 } }, 1);
    expect(new Set(received.map(({ took }) => took)).size).toBeGreaterThan(10);
    expect(counts(received)).toEqual(ascending(counts(received)));
  });

  it.each([0, 0.3, 1])('loses a share of %d, which still counts as sent', (loss) => {
    const { received, sent } = ping({ network: { seed: 1, loss } });
    expect(sent).toBe(PINGS);
    expect(1 - received.length / PINGS).toBeCloseTo(loss, loss === 0.3 ? 1 : 9);
  });

  it.each([0, 0.3, 1])('delivers a share of %d twice, which counts as sent once', (duplication) => {
    const { received, sent } = ping({ network: { seed: 1, duplication } });
    expect(sent).toBe(PINGS);
    expect(new Set(counts(received)).size).toBe(PINGS);
    expect(received.length / PINGS - 1).toBeCloseTo(duplication, duplication === 0.3 ? 1 : 9);
  });

  const rough = { jitter: 4, loss: 0.2, duplication: 0.2 };

  it('is the same for the same seed, and differs for another', () => {
    const withSeed = (seed) => ping({ network: { ...rough, seed } }).received;
    expect(withSeed(7)).toEqual(withSeed(7));
    expect(withSeed(7)).not.toEqual(withSeed(8));
  });

  it('treats a link the same whatever other links carry', () => {
    const algorithm = pinger(10);
    const quiet = {
      ...algorithm,
      react(...given) {
        const reaction = algorithm.react(...given);
        return { ...reaction, sends: reaction.sends.filter(({ to }) => to === 3) };
      },
    };
    const events = [{ at: 0, start: 1 }];
    const scenario = { processes: [1, 2, 3], events, network: { ...rough, seed: 1 }, horizon: 900 };
    const arrivalsAtP3 = (played) =>
      moveRecords(finishWithBots(startRun(played, scenario, 'guided')))
        .filter(({ input }) => input.process === 3)
        .map(({ tick }) => tick);
    expect(arrivalsAtP3(quiet).length).toBeGreaterThan(50);
    expect(arrivalsAtP3(quiet)).toEqual(arrivalsAtP3(algorithm));
  });

  it('changes no result when every imperfection is zero', () => {
    const events = [{ at: 0, start: 1 }];
    const scenario = { processes: [1, 2, 3, 4, 5], down: [5], events, delay: 1 };
    const perfect = {
      network: { seed: 9, jitter: 0, loss: 0, duplication: 0 },
      clocks: [{ process: 4, rate: 1, offset: 0 }],
      horizon: 1000,
    };
    expect(simulate(bully, { ...scenario, ...perfect })).toEqual(simulate(bully, scenario));
  });
});

describe('a process’s own clock', () => {
  const firstThree = (clock) =>
    ping({ clocks: [{ process: 1, ...clock }], horizon: 100 })
      .received.slice(0, 3)
      .map(({ sentAt, clock: shown }) => [sentAt, shown]);

  it('rings its timers early when fast, and late when slow', () => {
    expect(firstThree({ rate: 2 })).toEqual([
      [0, 0],
      [5, 10],
      [10, 20],
    ]);
    expect(firstThree({ rate: 0.5 })).toEqual([
      [0, 0],
      [20, 10],
      [40, 20],
    ]);
  });

  it('reads differently with an offset, but rings on time', () => {
    expect(firstThree({ offset: 500 })).toEqual([
      [0, 500],
      [10, 510],
      [20, 520],
    ]);
  });

  it('takes at least a tick over a timer, however fast', () => {
    expect(firstThree({ rate: 100 }).map(([sentAt]) => sentAt)).toEqual([0, 1, 2]);
  });
});

describe('a horizon', () => {
  it('is the last tick played: what is sent then stays in flight', () => {
    const { received, sent } = ping({ horizon: 30 });
    expect(sent).toBe(4);
    expect(counts(received)).toEqual([0, 1, 2]);
    expect(counts(ping({ horizon: 31 }).received)).toEqual([0, 1, 2, 3]);
  });

  it('leaves out later events', () => {
    const scenario = { processes: [1, 2], events: [{ at: 50, crash: 2 }] };
    expect(simulate(bully, { ...scenario, horizon: 49 }).outcome).toBe('elected');
    expect(simulate(bully, { ...scenario, horizon: 50 }).outcome).toBe('wrong-leader');
  });
});

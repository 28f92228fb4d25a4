import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finishWithBots } from '../../../referee/bots';
import { moveRecords, startRun } from '../../../referee/run';
import { resultOf } from '../../../sim/result';
import { randomOrder } from '../../../sim/simulate';
import { bully } from '../variants';
import { withAcknowledgements } from './acknowledgements';
import { withAdaptiveTimeouts } from './adaptive-timeouts';
import { withBackoff } from './backoff';
import { withClockSync } from './clock-sync';
import { bullyClusters } from '../../bully-clusters/variants';
import { withDuplicateFilter } from './duplicate-filter';
import { withHeartbeats } from './heartbeats';

const BEATS = { interval: 10, silenceLimit: 21 };
const beating = withHeartbeats(bully, BEATS);

const REFINED = {
  heartbeats: beating,
  'adaptive-timeouts': withAdaptiveTimeouts(beating, BEATS),
  backoff: withBackoff(bully, { window: 8 }),
  'duplicate-filter': withDuplicateFilter(bully),
  acknowledgements: withAcknowledgements(bully, { resends: 2 }),
  'clock-sync': withClockSync(beating, BEATS),
  clusters: bullyClusters,
};

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

function play(algorithm, scenario, order) {
  const whole = { algorithm: algorithm.name, delay: 1, budget: 100_000, ...scenario };
  return finishWithBots(startRun(algorithm, whole, 'guided'), order);
}

/** "tick rule: kind>receiver …" for each move of one process. */
function diaryOf(process, run) {
  return moveRecords(run)
    .filter(({ step }) => step.process === process)
    .map(({ tick, rule, step }) =>
      `${tick} ${rule}: ${step.sends.map(({ kind, to }) => `${kind}>${to}`).join(' ')}`.trim(),
    );
}

describe.each(Object.entries(REFINED))('%s', (_name, algorithm) => {
  it('elects the highest live id on a healthy network, in any order, by rules on its card', () => {
    const member = fc.record({ down: fc.boolean(), startsAt: fc.option(fc.nat(6), { freq: 2 }) });
    const members = fc.array(member, { minLength: 1, maxLength: 7, size: 'max' });
    fc.assert(
      fc.property(members, fc.nat(1), fc.nat(), (all, delay, seed) => {
        const processes = upTo(all.length);
        const live = processes.filter((id) => !all[id - 1].down);
        const events = live
          .map((start) => ({ start, at: all[start - 1].startsAt }))
          .filter(({ at }) => at !== null);
        fc.pre(events.length > 0);
        const down = processes.filter((id) => !live.includes(id));
        const scenario = { processes, down, events, delay, network: { seed }, horizon: 150 };
        const run = play(algorithm, scenario, randomOrder(seed));
        expect(resultOf(run.world)).toMatchObject({ outcome: 'elected', leader: live.at(-1) });
        expect(moveRecords(run).filter(({ rule }) => !algorithm.rules[rule])).toEqual([]);
      }),
      { seed: 6, numRuns: 200 },
    );
  });

  it('follows the lead down and up again as the coordinator crashes and recovers, twice', () => {
    const events = [0, 200].flatMap((from) => [
      { at: from + 1, crash: 4 },
      { at: from + 20, start: 1 },
      { at: from + 100, recover: 4 },
    ]);
    const leaderAt = (horizon) =>
      resultOf(play(algorithm, { processes: upTo(4), events, horizon }).world).leader;
    expect([99, 199, 299, 399].map(leaderAt)).toEqual([3, 4, 3, 4]);
  });
});

describe('heartbeats', () => {
  const announced = { processes: upTo(3), events: [{ at: 0, start: 3 }] };
  const after = (horizon, ...events) => ({
    ...announced,
    events: [...announced.events, ...events],
    horizon,
  });

  it('starts an election by itself when the beats stop', () => {
    expect(diaryOf(2, play(beating, after(45, { at: 15, crash: 3 })))).toEqual([
      '1 coordinator:',
      '11 heartbeat:',
      '32 silence: election>3',
      '33 election-busy: ok>1',
      '34 timeout-asking: coordinator>1',
      '44 beat: heartbeat>1 heartbeat>3',
    ]);
  });

  it('lets a recovered follower rejoin without a word', () => {
    const run = play(beating, after(25, { at: 3, crash: 1 }, { at: 5, recover: 1 }));
    expect(diaryOf(1, run)).toEqual([
      '1 coordinator:',
      '5 recover:',
      '11 heartbeat-higher:',
      '21 heartbeat:',
    ]);
    expect(resultOf(run.world)).toMatchObject({ outcome: 'elected', leader: 3 });
  });

  it('dismisses a doubt that comes just after a beat', () => {
    expect(diaryOf(1, play(beating, after(15, { at: 15, start: 1 }))).at(-1)).toBe(
      '15 start-reassured:',
    );
  });

  it('heals a split that a lost message caused', () => {
    const lossy = (seed) => ({
      processes: upTo(4),
      down: [4],
      events: [{ at: 0, start: 1 }],
      network: { seed, loss: 0.2 },
      horizon: 200,
    });
    const agreed = (algorithm) =>
      upTo(100).filter((seed) => resultOf(play(algorithm, lossy(seed)).world).leader === 3).length;
    expect(agreed(bully)).toBeLessThan(90);
    expect(agreed(beating)).toBeGreaterThan(95);
  });
});

describe('adaptive-timeouts', () => {
  function lastWait(jitter) {
    const events = [{ at: 0, start: 2 }];
    const scenario = { processes: upTo(2), events, network: { jitter }, horizon: 600 };
    const beats = moveRecords(play(REFINED['adaptive-timeouts'], scenario));
    const { timers, tick } = beats.findLast(({ rule }) => rule === 'heartbeat');
    return timers[0].dueAt - tick;
  }

  it('shrinks its wait on a steady network, and stretches it under jitter', () => {
    expect(lastWait(0)).toBe(12);
    expect(lastWait(9)).toBeGreaterThan(BEATS.silenceLimit);
  });
});

describe('backoff', () => {
  const self = { id: 1, processes: upTo(2), settings: { answer: 2, coordinator: 6 } };
  const message = (kind) => ({ type: 'message', from: 2, message: { kind } });
  const timeout = (timer) => ({ type: 'timeout', timer });
  const fruitless = [timeout('backoff'), message('ok'), timeout('election')];

  function waits(draw, inputs) {
    let { memory } = REFINED.backoff.init(self);
    return inputs.flatMap((input) => {
      const reaction = REFINED.backoff.react(self, memory, { ...input, localTime: 0, draw });
      memory = reaction.memory;
      return reaction.timers?.backoff ?? [];
    });
  }

  it('draws each wait from a window that doubles with every retry, up to a cap', () => {
    const inputs = [{ type: 'start' }, ...Array(6).fill(fruitless).flat()];
    expect(waits(0.999, inputs)).toEqual([8, 16, 32, 64, 128, 256, 256]);
    expect(waits(0, inputs)).toEqual(Array(7).fill(1));
  });

  it('goes back to the first window once there is a leader', () => {
    const inputs = [{ type: 'start' }, ...fruitless, message('coordinator'), { type: 'start' }];
    expect(waits(0.999, inputs)).toEqual([8, 16, 8]);
  });
});

describe('duplicate-filter', () => {
  const winnerDies = {
    processes: upTo(4),
    down: [4],
    events: [
      { at: 0, start: 1 },
      { at: 3, crash: 3 },
    ],
    network: { duplication: 1 },
  };
  const answersOfP2 = (algorithm) =>
    diaryOf(2, play(algorithm, winnerDies)).filter((line) => line.includes('ok>1'));

  it('answers an Election and its retry once each, where no filter is twice and no number once', () => {
    expect(answersOfP2(REFINED['duplicate-filter'])).toHaveLength(2);
    expect(answersOfP2(bully)).toHaveLength(4);
    expect(answersOfP2(withDuplicateFilter(bully, { numbered: false }))).toHaveLength(1);
  });

  it('answers a recovered process, which counts from one again', () => {
    const events = [
      { at: 0, start: 1 },
      { at: 10, crash: 1 },
      { at: 20, recover: 1 },
    ];
    expect(diaryOf(2, play(REFINED['duplicate-filter'], { processes: upTo(2), events }))).toEqual([
      '1 election: ok>1 coordinator>1',
      '21 election: ok>1 coordinator>1',
    ]);
  });
});

describe('acknowledgements', () => {
  const events = [{ at: 0, start: 1 }];

  it('resends to a silent process, gives up, and only then takes it for dead', () => {
    const run = play(REFINED.acknowledgements, { processes: upTo(2), down: [2], events });
    expect(diaryOf(1, run)).toEqual([
      '0 start: election>2',
      '2 resend: election>2',
      '4 resend: election>2',
      '6 timeout-asking:',
      '6 give-up:',
    ]);
  });

  it('acknowledges every copy, but acts on the first alone', () => {
    const scenario = { processes: upTo(2), events, network: { duplication: 1 } };
    expect(diaryOf(2, play(REFINED.acknowledgements, scenario)).slice(0, 2)).toEqual([
      '1 election+ack: ack>1 ok>1 coordinator>1',
      '1 redelivered: ack>1',
    ]);
  });
});

describe('clock-sync', () => {
  it.each([0.8, 1.25])(
    'waits the agreed time on a clock of rate %d, whatever its offset',
    (rate) => {
      const clocks = [{ process: 1, rate, offset: 700 }];
      const scenario = { processes: upTo(2), events: [{ at: 0, start: 2 }], clocks, horizon: 100 };
      const waited = (algorithm) => {
        const beats = moveRecords(play(algorithm, scenario));
        const { timers, tick } = beats.findLast(({ rule }) => rule === 'heartbeat');
        return timers[0].dueAt - tick;
      };
      expect(waited(beating)).toBe(Math.round(BEATS.silenceLimit / rate));
      expect(waited(REFINED['clock-sync'])).toBe(BEATS.silenceLimit);
    },
  );
});

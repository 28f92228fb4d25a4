import { describe, expect, it } from 'vitest';
import { initialSettings } from '../experiment';
import { changesOf, effectOf } from '../findings';
import { meanOf, measure, valuesOf } from '../measure';
import { experimentNamed } from '.';

/** Not the default seed, on which the experiments' settings were chosen. */
const SEED = 2024;

function measurer(experiment) {
  return (changed = {}) => {
    const measurement = measure(experiment, { ...initialSettings(experiment), ...changed }, SEED);
    return Object.fromEntries(
      experiment.metrics.map((metric) => [
        metric.name,
        {
          off: meanOf(measurement, 'off', metric),
          on: meanOf(measurement, 'on', metric),
          control: meanOf(measurement, 'control', metric),
          runs: valuesOf(measurement, 'on', metric),
          effect: effectOf(changesOf(measurement, metric, 'off')),
        },
      ]),
    );
  };
}

/** Each claim is tested twice: it holds, and it fails once `standIn` takes the refinement's place. */
function testing(name) {
  const experiment = experimentNamed(name);
  const { arms } = experiment;
  return {
    measured: measurer(experiment),
    claim(title, check, standIn = 'off') {
      it(title, () => check(measurer(experiment)));
      it(`${title}: not so with “${arms[standIn].label.en}”`, () => {
        const switchedOff = { ...experiment, arms: { ...arms, on: arms[standIn] } };
        expect(() => check(measurer(switchedOff))).toThrow(/^expected /);
      });
    },
  };
}

function expectRising(values) {
  values.slice(1).forEach((value, index) => expect(value).toBeGreaterThan(values[index]));
}

describe('heartbeats', () => {
  const { claim, measured } = testing('heartbeats');

  claim('more than halves the time without a leader', (at) => {
    const { on, off } = at()['ticks-without-leader'];
    expect(on).toBeLessThan(off / 2);
  });

  claim('trades time for messages as the interval grows', (at) => {
    const points = [5, 10, 20, 30].map((interval) => at({ interval }));
    expectRising(points.map((point) => point['ticks-without-leader'].on));
    expectRising(points.map((point) => point['other-messages'].on).reverse());
  });

  claim('makes rejoining free', (at) => expect(at()['messages-to-rejoin'].on).toBe(0));

  it('costs messages, and with slow beats time too', () => {
    expect(measured()['other-messages'].effect).toBe('cost');
    expect(measured({ interval: 60 })['ticks-without-leader'].effect).toBe('cost');
  });
});

describe('adaptive-timeouts', () => {
  const { claim, measured } = testing('adaptive-timeouts');

  claim('holds far fewer needless elections than a short timeout under jitter', (at) => {
    const { on, off } = at()['needless-elections'];
    expect(on).toBeLessThan(off / 20);
  });

  claim(
    'recovers faster than a long timeout',
    (at) => {
      const { on, control } = at()['ticks-without-leader'];
      expect(on).toBeLessThan(control * 0.75);
    },
    'control',
  );

  it('is slower than the short timeout under jitter, and prevents nothing without', () => {
    expect(measured()['ticks-without-leader'].effect).toBe('cost');
    expect(measured({ jitter: 0 })['needless-elections'].effect).toBe('none');
  });
});

describe('backoff', () => {
  const { claim, measured } = testing('backoff');

  claim('saves messages when everyone notices at once, and pays in time', (at) => {
    const { messages, 'ticks-without-leader': ticks } = at();
    expect(messages.on).toBeLessThan(messages.off * 0.65);
    expect(ticks.on).toBeGreaterThan(ticks.off * 2);
  });

  it('saves only about half with the widest window', () => {
    const { on, off } = measured({ window: 160 }).messages;
    expect(on / off).toBeCloseTo(0.5, 0.7);
  });
});

describe('duplicate-filter', () => {
  const { claim, measured } = testing('duplicate-filter');

  claim('sends no more on a duplicating network than on a clean one', (at) => {
    const { on, effect } = at().messages;
    expect(effect).toBe('gain');
    expect(on).toBeCloseTo(at({ duplication: 0 }).messages.off, 0);
  });

  claim(
    'still answers every real retry',
    (at) => expect(at()['unanswered-retries'].on).toBe(0),
    'control',
  );

  it('saves less than the filter that swallows retries', () => {
    const { on, control } = measured().messages;
    expect(control).toBeLessThan(on);
  });
});

describe('acknowledgements', () => {
  const { claim, measured } = testing('acknowledgements');

  claim('agrees in nearly every run under loss', (at) => {
    for (const loss of [10, 20, 30]) {
      const { on, off } = at({ loss })['percent-without-agreement'];
      expect(on).toBeLessThanOrEqual(3);
      expect(on).toBeLessThan(off / 10);
    }
  });

  it('costs messages and time with no loss, and can fail under heavy loss', () => {
    const { messages, 'ticks-to-settle': ticks } = measured({ loss: 0 });
    expect(messages.on).toBeGreaterThan(2 * messages.off);
    expect(ticks.effect).toBe('cost');
    expect(measured({ loss: 60 })['percent-without-agreement'].on).toBeGreaterThan(10);
  });
});

describe('clock-sync', () => {
  const { claim, measured } = testing('clock-sync');

  claim('removes most false suspicions under drift', (at) => {
    const { on, off } = at()['false-suspicions'];
    expect(on).toBeLessThan(off / 5);
  });

  claim('costs two figures on every message, with drift or without', (at) => {
    for (const drift of [0, 20]) {
      const { messages, 'numbers-carried': carried } = at({ drift });
      expect(carried).toMatchObject({ effect: 'cost', off: 0 });
      expect(carried.on).toBeCloseTo(2 * messages.on);
    }
  });

  it('finds that an offset alone does no harm, with sync or without', () => {
    expect(measured({ drift: 0, offset: 1000 })['false-suspicions']).toMatchObject({
      off: 0,
      on: 0,
    });
    expect(measured({ drift: 30, offset: 1000 })['false-suspicions'].control).toBe(0);
  });

  it('leaves a few alarms before the rate is known', () => {
    const { runs } = measured({ drift: 30 })['false-suspicions'];
    expect(Math.max(...runs)).toBeGreaterThan(0);
    expect(Math.max(...runs)).toBeLessThanOrEqual(4);
  });
});

describe('clusters', () => {
  const { claim, measured } = testing('clusters');

  claim(
    'sends under a tenth of the messages at 100 processes in 10 clusters, but is slower',
    (at) => {
      const { messages, 'ticks-without-leader': ticks } = at({ processes: 100, clusters: 10 });
      expect(messages.on).toBeLessThan(messages.off / 10);
      expect(ticks.effect).toBe('cost');
    },
  );

  claim('saves a growing share as N grows', (at) => {
    const points = [20, 35, 50].map((processes) => at({ processes }).messages);
    expectRising(points.map(({ on, off }) => off / on));
  });

  it.each([1, 20])('saves nothing with 20 processes in %d', (clusters) => {
    expect(measured({ processes: 20, clusters }).messages.effect).not.toBe('gain');
  });
});

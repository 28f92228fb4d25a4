import { describe, expect, it } from 'vitest';
import { finishWithBots } from '../referee/bots';
import { startRun } from '../referee/run';
import { resultOf } from '../sim/result';
import { armsOf, initialSettings } from './experiment';
import { experimentNamed, EXPERIMENTS } from './experiments';
import { effectOf, findingsOf, limitsOf } from './findings';
import { measure, sweep, trialOf } from './measure';
import { traceOf } from './trace';

/** Every way to push each slider to one end or the other. */
function corners({ parameters }) {
  return Object.entries(parameters).reduce(
    (all, [name, { min, max }]) =>
      all.flatMap((settings) => [min, max].map((value) => ({ ...settings, [name]: value }))),
    [{}],
  );
}

describe.each(EXPERIMENTS)('$name', (experiment) => {
  const request = { settings: initialSettings(experiment), seed: 5 };

  it('gives the refinement off and on the same scenario', () => {
    const [off, on] = [experiment.arms.off, experiment.arms.on].map(
      (arm) => trialOf(experiment, arm, request, 3).scenario,
    );
    expect({ ...on, algorithm: off.algorithm, clusters: undefined }).toEqual(off);
  });

  it('measures the very run that the replay shows', () => {
    const { algorithm, scenario } = trialOf(experiment, experiment.arms.on, request, 3);
    const replayed = finishWithBots(startRun(algorithm, scenario, 'guided'));
    expect(resultOf(replayed.world)).toEqual(traceOf(algorithm, scenario).result);
  });

  it('finishes its runs, with sane figures, at the sliders’ extremes', () => {
    for (const settings of corners(experiment)) {
      for (const arm of armsOf(experiment)) {
        const { algorithm, scenario } = trialOf(experiment, arm, { settings, seed: 5 }, 0);
        const trace = traceOf(algorithm, scenario);
        expect(trace.result.outcome).not.toBe('endless');
        for (const metric of experiment.metrics) expect(metric.of(trace)).toBeGreaterThanOrEqual(0);
      }
    }
  });
});

describe('findings', () => {
  it('calls a change a gain or a cost only when it stands out from the noise', () => {
    expect(effectOf([-3, -1, -2, -2])).toBe('gain');
    expect(effectOf([1, 1, 1, 1])).toBe('cost');
    expect(effectOf([-9, 6, -4, 5])).toBe('none');
    expect(effectOf([0, 0, 0, 0])).toBe('none');
  });

  it('names the rival where there is a control', () => {
    const experiment = { ...experimentNamed('adaptive-timeouts'), runs: 10 };
    const measurement = measure(experiment, initialSettings(experiment), 1);
    const findings = findingsOf(experiment, measurement, experiment.metrics[1]);
    expect(findings.map(({ text }) => text.en)).toEqual([
      'Cost against “Short fixed timeout”',
      'Gain against “Long fixed timeout”',
    ]);
  });

  it('says where along the sweep there is no gain, and where a cost', () => {
    const sweptAt = { parameter: 'interval', values: [20, 45, 60] };
    const experiment = { ...experimentNamed('heartbeats'), sweep: sweptAt };
    const points = [...sweep(experiment, initialSettings(experiment), 1)];
    expect(limitsOf(experiment, points).map(({ text }) => text.en)).toEqual([
      'No clear gain where “Ticks between beats” is 45',
      'Cost where “Ticks between beats” is 60',
    ]);
  });
});

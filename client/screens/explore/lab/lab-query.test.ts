import { expect, test } from 'vitest';
import { initialSettings } from '../../../../shared/lab/experiment';
import { experimentNamed, EXPERIMENTS } from '../../../../shared/lab/experiments';
import { readQuery } from '../query';
import { labQuery, readLabQuery } from './lab-query';

test.each(EXPERIMENTS)('the address of $name holds every slider and the seed', (experiment) => {
  for (const end of ['min', 'initial', 'max']) {
    const sliders = Object.entries(experiment.parameters);
    const settings = Object.fromEntries(sliders.map(([name, slider]) => [name, slider[end]]));
    const read = readLabQuery(experiment, readQuery(labQuery(settings, 7)));
    expect(read).toEqual({ settings, seed: 7, ignored: [] });
  }
});

test('what a slider cannot take is named, and the rest is kept', () => {
  const experiment = experimentNamed('clock-sync');
  expect(readLabQuery(experiment, readQuery('?drift=5&processes=900&offset=7&seed=x'))).toEqual({
    settings: { ...initialSettings(experiment), drift: 5 },
    seed: 1,
    ignored: ['offset=7', 'processes=900', 'seed=x'],
  });
});

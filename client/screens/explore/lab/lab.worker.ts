import { experimentNamed } from '../../../../shared/lab/experiments';
import type { Measurement } from '../../../../shared/lab/measure';
import { measure } from '../../../../shared/lab/measure';
import { serveTask } from '../../../lib/serve-task';
import type { LabRequest } from './lab-task';

serveTask<LabRequest, number, Measurement[]>(({ name, points, seed }, report) => {
  const experiment = experimentNamed(name);
  if (!experiment) throw new Error(`Unknown experiment "${name}"`);
  return points.map((settings, done) => {
    report(done / points.length);
    return measure(experiment, settings, seed);
  });
});

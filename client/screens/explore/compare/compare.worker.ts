import { measureAll } from '../../../../shared/lab/compare/measure';
import { serveTask } from '../../../lib/serve-task';

serveTask(measureAll);

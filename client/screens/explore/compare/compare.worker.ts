import { measureAll } from '../../../../shared/lab/compare';
import { serveTask } from '../../../lib/serve-task';

serveTask(measureAll);

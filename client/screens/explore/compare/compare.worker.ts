import { measureAll } from '../../../../shared/lab/compare';
import { serveTask } from '../serve-task';

serveTask(measureAll);

import { measureOvertaking } from '../../../../shared/lab/compare/overtaking';
import { serveTask } from '../serve-task';

serveTask(measureOvertaking);

import { measureOvertaking } from '../../../../shared/lab/compare/overtaking';
import { serveTask } from '../../../lib/serve-task';

serveTask(measureOvertaking);

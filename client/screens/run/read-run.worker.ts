import { serveTask } from '../../lib/serve-task';
import { readRun } from './read-run';

serveTask(readRun);

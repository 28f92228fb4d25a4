import { workOn } from '../../shared/classroom';
import { isRosterJob, workOnRoster } from './roster-job';

export async function work(job: string): Promise<string> {
  return isRosterJob(job) ? workOnRoster(job) : workOn(job);
}

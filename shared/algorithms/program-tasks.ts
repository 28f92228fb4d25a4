// Apart from the registry, so that only the pages about programs download the levels.
import type { ProgramTask } from '../model/program-task';
import { bullyTask } from './bully/program/levels';
import { ringTask } from './ring/program/levels';

export const PROGRAM_TASKS: readonly [ProgramTask, ...ProgramTask[]] = [bullyTask, ringTask];

export function programTaskNamed(name: string | undefined): ProgramTask | undefined {
  return PROGRAM_TASKS.find((task) => task.name === name?.trim().toLowerCase());
}

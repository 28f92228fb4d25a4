import { Argument, InvalidArgumentError } from 'commander';
import { PROGRAM_TASKS, programTaskNamed } from '../../shared/algorithms/program-tasks';

/** Parses to a `ProgramTask`. */
export function taskArgument(): Argument {
  const names = PROGRAM_TASKS.map(({ name }) => name).join(' or ');
  return new Argument('<task>', names).argParser((typed) => {
    const task = programTaskNamed(typed);
    if (!task) throw new InvalidArgumentError(`It must be ${names}.`);
    return task;
  });
}

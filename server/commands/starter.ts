import { statSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import type { ProgramTask } from '../../shared/model/program-task';
import { classNameOf, pythonStarter } from '../../shared/programs/starter';
import { EXIT_INVALID, systemCause } from './files';
import { wrapped } from './print';
import { javaStarter } from './starter-java';
import { taskArgument } from './test-task';

interface Starter {
  file: string;
  source: string;
  howToTest: string;
}

const STARTERS: Record<string, (task: ProgramTask) => Starter> = {
  python: (task) => ({
    file: `${task.name}.py`,
    source: pythonStarter(task, 'en'),
    howToTest: `ringleader test ${task.name} ${task.name}.py`,
  }),
  java(task) {
    const name = classNameOf(task);
    return {
      file: `${name}.java`,
      source: javaStarter(task),
      howToTest: `javac ${name}.java && ringleader test ${task.name} -- java ${name}`,
    };
  },
};

function writeStarter(
  task: ProgramTask,
  { language }: { language: string },
  command: Command,
): void {
  const { file, source, howToTest } =
    STARTERS[language.trim().toLowerCase()]?.(task) ??
    command.error(`error: the language must be ${Object.keys(STARTERS).join(' or ')}`);
  try {
    // An empty one is what a shell makes of `ringleader starter … > FILE`.
    const isEmpty = statSync(file, { throwIfNoEntry: false })?.size === 0;
    writeFileSync(file, source, { flag: isEmpty ? 'w' : 'wx' });
  } catch (error) {
    console.error(`${file} was not written: ${systemCause(error as NodeJS.ErrnoException)}`);
    process.exitCode = EXIT_INVALID;
    return;
  }
  const brief = task.brief.en.flatMap((paragraph) => wrapped('  - ', paragraph));
  console.error([`Wrote ${file}.`, '', ...brief, '', `Test it with: ${howToTest}`].join('\n'));
}

export function register(program: Command): void {
  program
    .command('starter')
    .description('write a program with empty handlers, for "ringleader test"')
    .addArgument(taskArgument())
    .option('--language <name>', Object.keys(STARTERS).join(' or '), 'python')
    .action(writeStarter);
}

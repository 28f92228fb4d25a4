import type { Command } from 'commander';
import { LIMITS } from '../../shared/model/limits';
import type { ProgramTask } from '../../shared/model/program-task';
import { wholeNumberOption } from './options';
import type { TestOptions } from './test-run';
import { taskArgument } from './test-task';

export function register(program: Command): void {
  program
    .command('test')
    .description('try a program of your own on the levels of a task, with your own rights')
    .addArgument(taskArgument())
    .argument('<program...>', 'a Python file, or "--" and a command that speaks the lines')
    .option(
      '--seed <number>',
      'draw other runs than the page does',
      wholeNumberOption(0, LIMITS.seed),
    )
    .option('--out <file>', 'save the failing run, for the page /run')
    .option('--json', 'try every level, and print one line of JSON')
    .action(async (task: ProgramTask, words: string[], options: TestOptions) => {
      const { runTest } = await import('./test-run');
      await runTest(task, words, options);
    });
}

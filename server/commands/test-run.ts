import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { ProgramTask } from '../../shared/model/program-task';
import type { Failure } from '../../shared/programs/failure';
import { firstFailureOf, judgeProgram, levelsPassed } from '../../shared/programs/judge';
import { EXIT_INVALID, systemCause } from './files';
import { CannotStart, endChildrenOnExit } from './test-child';
import { CommandProgram } from './test-any-language';
import { PythonProgram } from './test-python';
import { failureLines, jsonReport, levelLine } from './test-report';

const EXIT_FAILED = 1;

export interface TestOptions {
  seed?: number;
  json?: boolean;
  out?: string;
}

/** Replaces only a file of its own sort: `--out` beside the program's name is an easy slip. */
function save(path: string, failure: Failure): void {
  try {
    const before = existsSync(path) ? readFileSync(path, 'utf8') : '';
    if (before && !/^\{\s*"format": 1,\s*"task":/.test(before)) {
      throw new Error('it holds something else');
    }
    writeFileSync(path, `${JSON.stringify(failure, null, 2)}\n`);
    console.error(`Saved the run as ${path}. Open it on Ringleader's page /run.`);
  } catch (error) {
    console.error(`${path} was not written: ${systemCause(error as NodeJS.ErrnoException)}`);
  }
}

async function judge(
  task: ProgramTask,
  program: CommandProgram | PythonProgram,
  options: TestOptions,
): Promise<void> {
  const { seed, json, out } = options;
  const results = await judgeProgram(task, program, {
    seed,
    everyLevel: json,
    onLevel: (result) => json || console.log(levelLine(result)),
  }).finally(() => program.close());
  const failure = firstFailureOf(results);
  process.exitCode = failure ? EXIT_FAILED : 0;

  const untried = task.levels.slice(results.length).map(({ name }) => `  -     ${name}`);
  const score = `${levelsPassed(results)} of ${task.levels.length} levels passed.`;
  const story = failure && !json ? ['', ...failureLines(task, failure)] : [];
  console.log(
    json ? JSON.stringify(jsonReport(task, results)) : [...untried, score, ...story].join('\n'),
  );
  if (failure && out) save(out, failure);
}

export async function runTest(
  task: ProgramTask,
  words: string[],
  options: TestOptions,
): Promise<void> {
  const [first = ''] = words;
  const hasDashes = process.argv.includes('--');
  // After `--`, even a `.py` is a command: a script that speaks the lines itself.
  const isPython = words.length === 1 && /\.py$/i.test(first) && !hasDashes;
  endChildrenOnExit();
  try {
    await judge(task, isPython ? new PythonProgram(first) : new CommandProgram(words), options);
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    console.error(error.message);
    if (!isPython && !hasDashes) console.error('Give one Python file, or "--" and a command.');
    process.exitCode = EXIT_INVALID;
  }
}

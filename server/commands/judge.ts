import type { Command } from 'commander';
import { ALGORITHMS, algorithmOfRun } from '../../shared/algorithms';
import { parseRunFile } from '../../shared/model/schema';
import { compare } from '../../shared/referee/comparison';
import { describeRunOutcome, findingsOf } from '../../shared/referee/findings';
import { narrate } from '../../shared/referee/narration';
import type { Run } from '../../shared/referee/run';
import { moveRecords, replayRunFile, toRunFile } from '../../shared/referee/run';
import type { Timeline } from '../../shared/referee/timeline';
import { timelineOf } from '../../shared/referee/timeline';
import { resultOf } from '../../shared/sim/result';
import type { Report } from './files';
import { reportOnFiles } from './files';
import { columns, counted, heading, resultRows, wrapped } from './print';
import type { Progress } from './progress';

function verdictRow(run: Run): string[] {
  const moves = moveRecords(run);
  const tally = ['right', 'wrong', 'unscored'].map(
    (sort) => `${moves.filter(({ verdict }) => verdict === sort).length} ${sort}`,
  );
  return ['Verdicts', tally.join(', ')];
}

function bothEndings({ table, correct }: Timeline): string[][] {
  const ending = (run: Run): string =>
    `${describeRunOutcome(run).en}, ${counted(run.world.total, 'message')}`;
  return [
    ['This run', ending(table)],
    ['Correct run', ending(correct)],
  ];
}

function stepLines(timeline: Timeline, progress: Progress): string[] {
  // A repeated try shares its judgement with the first.
  const firstTries = new Map<object, number>();
  return timeline.rows.flatMap((row, index) => {
    progress('described', index, 'steps');
    if (row.type === 'refused') {
      const first = firstTries.get(row.table.differences);
      if (first) return `! Step ${index + 1}, refused: the same try as step ${first}.`;
      firstTries.set(row.table.differences, index + 1);
    }
    const { tone, heading, text, rule } = narrate(timeline, index + 1, 'en');
    if (tone !== 'mistake' && tone !== 'refused') return wrapped('  ', `${heading} ${text}`);
    return [
      ...wrapped('! ', `${heading} ${text}`),
      ...wrapped('    ', `Rule: ${rule?.when}. ${rule?.then}`),
    ];
  });
}

function describeRun(run: Run, progress: Progress): string[] {
  const timeline = timelineOf(run);
  const endings = timeline.correct === run ? [] : bothEndings(timeline);
  return [
    `${heading(run.world.scenario)}, ${run.mode} mode`,
    ...columns([...resultRows(resultOf(run.world)), verdictRow(run), ...endings]),
    '',
    ...stepLines(timeline, progress),
    ...findingsOf(timeline).flatMap(({ text }) => ['', ...wrapped('  ', text.en)]),
  ];
}

function judgeFile(value: unknown, progress: Progress): Report {
  const file = parseRunFile(value, ALGORITHMS);
  const run = replayRunFile(algorithmOfRun(file), file, (steps) =>
    progress('judged', steps, 'steps'),
  );
  return {
    json: () => ({
      ...resultOf(run.world),
      verdicts: moveRecords(run).map(({ verdict }) => verdict),
      correctRun: toRunFile(compare(run).correct).steps,
    }),
    lines: () => describeRun(run, progress),
  };
}

export function register(program: Command): void {
  program
    .command('judge')
    .description('referee run files, and compare each with the correct run')
    .argument('<file...>', 'run files')
    .option('--json', 'print one line of JSON for each file')
    .action((paths: string[], options: { json?: boolean }) =>
      reportOnFiles(paths, options, judgeFile),
    );
}

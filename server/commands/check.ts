import type { Command } from 'commander';
import { ALGORITHMS, algorithmNamed } from '../../shared/algorithms';
import { parseScenario } from '../../shared/model/schema';
import type { CheckResult } from '../../shared/sim/check';
import { check } from '../../shared/sim/check';
import type { Report } from './files';
import { reportOnFiles } from './files';
import { columns, counted, heading, OUTCOME_MEANINGS } from './print';
import type { Progress } from './progress';

function describeSearch({ outcomes, complete, states, shortest }: CheckResult): string[] {
  const seen = counted(states, 'state');
  const rows = outcomes.map((outcome) => [
    outcome,
    `${complete ? 'in as few as' : 'seen after'} ${counted(shortest[outcome]?.length ?? 0, 'move')}`,
    OUTCOME_MEANINGS[outcome],
  ]);
  if (complete) return [`  Tried every order (${seen}). The possible outcomes:`, ...columns(rows)];
  const found = rows.length > 0 ? 'Other outcomes than these may be possible:' : 'No run ended.';
  return [`  Incomplete: the search ran out of budget after ${seen}. ${found}`, ...columns(rows)];
}

function checkFile(value: unknown, progress: Progress): Report {
  const scenario = parseScenario(value, ALGORITHMS);
  const found = check(algorithmNamed(scenario.algorithm), scenario, {
    onProgress: (states) => progress('searched', states, 'states'),
  });
  return {
    json: () => ({ outcomes: found.outcomes, complete: found.complete, states: found.states }),
    lines: () => [heading(scenario), ...describeSearch(found)],
  };
}

export function register(program: Command): void {
  program
    .command('check')
    .description('try every legal order of small scenarios, and list how they can end')
    .argument('<file...>', 'scenario files')
    .option('--json', 'print one line of JSON for each file')
    .action((paths: string[], options: { json?: boolean }) =>
      reportOnFiles(paths, options, checkFile),
    );
}

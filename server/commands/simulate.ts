import type { Command } from 'commander';
import { ALGORITHMS, algorithmNamed } from '../../shared/algorithms';
import { LIMITS } from '../../shared/model/limits';
import { parseScenario } from '../../shared/model/schema';
import { defaultInput } from '../../shared/sim/inputs';
import { randomOrder, simulate } from '../../shared/sim/simulate';
import type { Report } from './files';
import { reportOnFiles } from './files';
import { wholeNumberOption } from './options';
import { columns, heading, resultRows } from './print';
import type { Progress } from './progress';

function simulateFile(value: unknown, progress: Progress, seed?: number): Report {
  const scenario = parseScenario(value, ALGORITHMS);
  const order = seed === undefined ? defaultInput : randomOrder(seed);
  const result = simulate(algorithmNamed(scenario.algorithm), scenario, (world) => {
    progress('played', world.moves, 'moves');
    return order(world);
  });
  const traffic = scenario.processes.map((id) =>
    [`P${id}`, result.sentBy[id], result.receivedBy[id]].map(String),
  );
  return {
    json: () => result,
    lines: () => [
      heading(scenario),
      ...columns(resultRows(result)),
      '',
      ...columns([['Process', 'Sent', 'Received'], ...traffic]),
    ],
  };
}

export function register(program: Command): void {
  program
    .command('simulate')
    .description('play scenarios by the rules')
    .argument('<file...>', 'scenario files')
    .option(
      '--seed <number>',
      'play a random legal order, not the default one',
      wholeNumberOption(0, LIMITS.seed),
    )
    .option('--json', 'print one line of JSON for each file')
    .action((paths: string[], options: { seed?: number; json?: boolean }) =>
      reportOnFiles(paths, options, (value, progress) =>
        simulateFile(value, progress, options.seed),
      ),
    );
}

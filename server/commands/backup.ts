import { resolve } from 'node:path';
import type { Command } from 'commander';
import { reportingToOperator } from '../operator-error';
import { dataFlag } from './flags';

export function register(program: Command): void {
  program
    .command('backup')
    .description('copy every room to one file, even while the server runs')
    .argument('<file>', 'the file to write; it must not exist yet')
    .addOption(dataFlag())
    .action((file: string, { data }: { data: string }) =>
      reportingToOperator(async () => {
        const { backUp } = await import('../store/backup');
        await backUp(resolve(data), resolve(file));
        console.log(`Backed up to ${resolve(file)}`);
      }),
    );
}

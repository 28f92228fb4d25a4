import { resolve } from 'node:path';
import type { Command } from 'commander';
import { reportingToOperator } from '../operator-error';
import { dataFlag } from './flags';

export function register(program: Command): void {
  program
    .command('rooms')
    .description('list the rooms of a data folder, even while the server runs')
    .addOption(dataFlag())
    .option('--json', 'print the list as JSON')
    .action(({ data, json = false }: { data: string; json?: boolean }) =>
      reportingToOperator(async () => {
        const { printRooms } = await import('./stored-rooms');
        await printRooms(resolve(data), json);
      }),
    );

  program
    .command('link')
    .description("make a further teacher's link to a room; the old ones keep working")
    .argument('<code>', "the room's code")
    .addOption(dataFlag())
    .action((code: string, { data }: { data: string }) =>
      reportingToOperator(async () => {
        const { printNewLink } = await import('./stored-rooms');
        await printNewLink(resolve(data), code);
      }),
    );
}

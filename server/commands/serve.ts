import type { Command } from 'commander';
import { reportingToOperator } from '../operator-error';
import type { ServeFlags } from './flags';
import { serveFlags } from './flags';

export function register(program: Command): void {
  const command = program.command('serve').description('host the game');
  for (const flag of serveFlags()) command.addOption(flag);
  command.action(async (flags: ServeFlags) => {
    const { serve } = await import('./run-server');
    await reportingToOperator(() => serve(flags));
  });
}

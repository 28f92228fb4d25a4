// The `serve` and `backup` commands as a process of their own, with no need for a build.
import { Command } from 'commander';
import { register as backup } from '../commands/backup';
import { serveFlags } from '../commands/flags';
import { reportingToOperator } from '../operator-error';
import { serve } from '../commands/run-server';

const pages = { build: 'test', serve: (_request, _response, next) => next() };
const program = new Command();
const command = program
  .command('serve')
  .action((flags) => reportingToOperator(() => serve(flags, pages)));
for (const flag of serveFlags()) command.addOption(flag);
backup(program);
await program.parseAsync();

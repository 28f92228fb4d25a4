#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../package.json';
import { register as backup } from './commands/backup';
import { register as check } from './commands/check';
import { EXIT_INVALID } from './commands/files';
import { register as judge } from './commands/judge';
import { register as lab } from './commands/lab';
import { register as rooms } from './commands/rooms';
import { register as serve } from './commands/serve';
import { register as simulate } from './commands/simulate';
import { register as site } from './commands/site';
import { register as starter } from './commands/starter';
import { register as test } from './commands/test';
import { register as worksheet } from './commands/worksheet';

const program = new Command('ringleader')
  .description(description)
  .version(version)
  .showHelpAfterError('(add --help for usage)')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_INVALID));

// Each command imports what is heavy only when it runs, so that `simulate` never loads Express.
serve(program);
rooms(program);
backup(program);
simulate(program);
judge(program);
check(program);
worksheet(program);
site(program);
lab(program);
starter(program);
test(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

await program.parseAsync();

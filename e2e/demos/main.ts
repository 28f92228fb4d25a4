import { findDemo } from './find-demo';
import type { DemoOptions } from './options';
import { demoCommand, DemoRefused } from './options';
import { perform } from './perform';
import { SHIPPED } from './shipped';

const command = demoCommand().parse();
const options = command.opts<DemoOptions>();
// npm runs scripts from the project's root, and a path is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');

try {
  if (options.list) for (const { name, about } of SHIPPED) console.log(name.padEnd(10) + about);
  else await perform(await findDemo(command.processedArgs[0] as string, options), options);
} catch (error) {
  console.error(error instanceof DemoRefused ? error.message : error);
  process.exitCode = 1;
}
// With --step, the terminal is still being listened to.
process.exit();

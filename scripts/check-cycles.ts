import { findCycles } from './structure/cycles';
import { importsOf, readSources } from './structure/sources';

const sources = readSources('shared', 'server', 'client', 'e2e', 'scripts');
for (const { members, imports } of findCycles(importsOf(sources))) {
  console.error(`These import one another: ${members.join(', ')}`);
  for (const { from, to } of imports) console.error(`  ${from} -> ${to}`);
  process.exitCode = 1;
}

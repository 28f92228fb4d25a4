// Runs before anything is installed, on however old a Node: no packages, and no recent syntax.
import { readFileSync } from 'fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);

// On any other Node, npm leaves out the build tools' native parts without a word.
const releases = engines.node.split(' || ').map((range) => {
  const [first, least = 0] = range.match(/\d+/g).map(Number);
  return range.startsWith('>=')
    ? { name: `${first} or newer`, fits: major >= first }
    : { name: `${first} (from ${first}.${least})`, fits: major === first && minor >= least };
});

if (!releases.some(({ fits }) => fits)) {
  const names = new Intl.ListFormat('en', { type: 'disjunction' }).format(
    releases.map(({ name }) => name),
  );
  console.error(
    `Ringleader needs Node ${names}, and this is Node ${process.versions.node}. ` +
      'Install a current one from https://nodejs.org, and run this again.',
  );
  process.exit(1);
}

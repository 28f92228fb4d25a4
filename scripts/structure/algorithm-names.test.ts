import { expect, test } from 'vitest';
import { ALGORITHMS } from '../../shared/algorithms';
import { importsOf, readSources } from './sources';

/** Beside tests and demos, only these are about particular algorithms. */
const MAY_NAME = [
  /^shared\/algorithms\//,
  /^shared\/teaching\/(lessons|puzzles|textbooks|course\/ready)\b/,
  /\/lab[/.]/,
];

/** Also a topology, a setting or a plain word. These count only where they stand for an algorithm. */
const PLAIN_WORDS = ['ring', 'echo', 'clusters'];

const NAMES = ALGORITHMS.flatMap(({ name, family }) => [name, family.name]);
const OWN_WORDS = NAMES.filter((name) => !PLAIN_WORDS.includes(name));
const NAMED = new RegExp(
  `(?<![a-z])(${OWN_WORDS.join('|')})|` +
    `(algorithm|family|variant)(Named|\\??\\.name)?[ :=!(]+['"](${PLAIN_WORDS.join('|')})['"]`,
  'i',
);
const COMMENT = /^\s*(\/\/|\/?\*|<!--)/;
const FAMILY_FILE = /^shared\/algorithms\/.+\//;

function mentions(sources) {
  const isBound = (path) => !MAY_NAME.some((allowed) => allowed.test(path));
  const inText = [...sources]
    .filter(([path]) => isBound(path))
    .flatMap(([path, text]) =>
      text.split('\n').flatMap((line, index) => {
        const [name] = (!COMMENT.test(line) && NAMED.exec(line)) || [];
        return name ? [`${path}:${index + 1} ${name}`] : [];
      }),
    );
  const inImports = importsOf(sources)
    .filter(({ from, to }) => isBound(from) && FAMILY_FILE.test(to))
    .map(({ from, to }) => `${from} imports ${to}`);
  return [...inText, ...inImports];
}

test('no code outside an algorithm’s folder, the lessons and the lab names an algorithm', () => {
  expect(mentions(readSources('shared', 'server', 'client', 'e2e/driver'))).toEqual([]);
});

test('a name is found in a value, a comparison or an import, but not in a topology', () => {
  const sources = new Map([
    ['client/a.ts', "const first = 'bully';\nif (algorithm.name === 'ring') draft();"],
    ['client/b.ts', "import '../shared/algorithms/ring/rules';"],
    ['client/c.ts', "// As in Bully.\nif (algorithm.topology === 'ring') draw();"],
    ['shared/algorithms/ring/rules.ts', "const name = 'ring-list';"],
  ]);
  expect(mentions(sources)).toEqual([
    'client/a.ts:1 bully',
    "client/a.ts:2 algorithm.name === 'ring'",
    'client/b.ts imports shared/algorithms/ring/rules.ts',
  ]);
});

import { expect, test } from 'vitest';
import { findCycles } from './cycles';
import { importsOf } from './sources';

function cyclesIn(files) {
  return findCycles(importsOf(new Map(Object.entries(files)))).map(({ members }) => members);
}

test('finds a cycle of files, through a type, a component and a lazy import', () => {
  const files = {
    'a/one.ts': "import type { Two } from './Two.svelte';",
    'a/Two.svelte': `<script lang="ts">\n  const load = () => import('.');\n</script>`,
    'a/index.ts': "export * from './one';",
  };
  expect(cyclesIn(files)).toEqual([['a/Two.svelte', 'a/index.ts', 'a/one.ts']]);
});

test('finds a cycle of folders in which no file is part of one', () => {
  const files = {
    'a/one.ts': "import '../b/deep/two';",
    'b/deep/two.ts': '',
    'b/three.ts': "import '../a/four';",
    'a/four.ts': '',
  };
  expect(cyclesIn(files)).toEqual([['a', 'b']]);
});

test('lets a folder lie between two files beside it', () => {
  const files = {
    'a/main.ts': "import './http/routes';",
    'a/http/routes.ts': "import '../limits';",
    'a/limits.ts': '',
  };
  expect(cyclesIn(files)).toEqual([]);
});

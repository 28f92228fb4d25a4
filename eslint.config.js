import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { NEWER_THAN_OLDEST_BROWSER } from './scripts/oldest-browser.js';

const tests = ['**/*.test.ts', '**/*.spec.ts', '**/testing/**'];

/** What each folder of shared/ may import of the others. */
const SHARED_LAYERS = {
  model: [],
  algorithms: ['model'],
  sim: ['model'],
  referee: ['model', 'sim'],
  drawing: ['model', 'sim', 'referee'],
  lab: ['model', 'algorithms', 'sim'],
  teaching: ['model', 'algorithms', 'sim', 'referee', 'drawing'],
  programs: ['model', 'algorithms', 'sim', 'referee', 'drawing'],
  gradebook: ['model', 'referee'],
  protocol: ['gradebook', 'model', 'algorithms', 'sim', 'referee', 'teaching'],
  classroom: ['gradebook', 'model', 'algorithms', 'sim', 'referee', 'teaching', 'protocol'],
  site: ['model', 'drawing', 'teaching', 'protocol', 'classroom'],
  exports: ['gradebook', 'model', 'algorithms', 'referee', 'teaching', 'protocol', 'classroom'],
};

/** Keeps imports running one way: the given files may not import from these folders. */
function layer(files, forbiddenFolders, forbiddenModules = []) {
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbiddenFolders.join('|')})(/|$)`,
      message: 'Imports run one way: see docs/architecture.md.',
    },
    ...forbiddenModules,
  ];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** A test may use any part of shared/, and an end-to-end test may look inside the server. */
const exceptTests = (config) => ({ ...config, ignores: tests });

function sharedLayer(files, forbiddenFolders) {
  const node = { regex: '^node:', message: 'shared/ runs in browsers too.' };
  return exceptTests(layer(files, [...forbiddenFolders, 'server', 'client', 'e2e'], [node]));
}

const sharedLayers = Object.entries(SHARED_LAYERS).map(([name, allowed]) => {
  const others = Object.keys(SHARED_LAYERS).filter((one) => ![name, ...allowed].includes(one));
  return sharedLayer(`shared/${name}/**`, others);
});

export default ts.config(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['shared/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'process', 'Date', 'performance', 'setTimeout', 'crypto'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: tests,
    ignores: ['**/*.mocked.test.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'vi', property: 'mock', message: 'Name the file *.mocked.test.ts.' },
      ],
    },
  },
  {
    files: ['client/**', 'shared/**'],
    ignores: tests,
    rules: { 'no-restricted-syntax': ['error', ...NEWER_THAN_OLDEST_BROWSER] },
  },
  {
    files: ['e2e/specs/*.spec.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          name: '@playwright/test',
          importNames: ['test'],
          message: "Take it from './testing', where an error in a page fails the test.",
        },
      ],
    },
  },
  layer('shared/**', ['server', 'client', 'e2e']),
  sharedLayer('shared/**', []),
  sharedLayers,
  layer('server/**', ['client', 'e2e']),
  layer('client/**', ['server', 'e2e']),
  exceptTests(layer('e2e/**', ['server', 'client'])),
);

import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.spec.ts', '**/testing/**'];
const outerLayers = ['server', 'client', 'e2e'];

/** Keeps imports running one way: the given files may not import from these folders. */
function layer(files, forbiddenFolders, forbiddenModules = []) {
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbiddenFolders.join('|')})(/|$)`,
      message: 'Imports run one way: see docs/architecture.md.',
    },
    ...forbiddenModules,
  ];
  return { files, ignores: tests, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

function sharedLayer(files, forbiddenFolders) {
  const node = { regex: '^node:', message: 'shared/ runs in browsers too.' };
  return layer(files, [...forbiddenFolders, ...outerLayers], [node]);
}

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
  sharedLayer(['shared/**'], []),
  sharedLayer(['shared/model/**'], ['algorithms', 'sim', 'referee', 'classroom', 'lab']),
  sharedLayer(['shared/algorithms/**'], ['sim', 'referee', 'classroom', 'lab']),
  sharedLayer(['shared/sim/**'], ['algorithms', 'referee', 'classroom', 'lab']),
  sharedLayer(['shared/referee/**'], ['algorithms', 'classroom', 'lab']),
  layer(['server/**'], ['client', 'e2e']),
  layer(['client/**'], ['server', 'e2e']),
  layer(['e2e/**'], ['server', 'client']),
);

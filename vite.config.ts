import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin, Rolldown } from 'vite';
import { defineConfig } from 'vite';
import type { Contents } from './shared/site/index.ts';
import { folderOf, pythonFiles } from './scripts/python-files.ts';

/** Makes the join form that index.html brings appear as soon as it can. */
const quickPage: Plugin = {
  name: 'quick-page',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { bundle = {} }) =>
      html
        .replaceAll(/^\s*(\/\/.*|<!--.*-->)?/gm, '')
        // A linked stylesheet would hold it back for a round trip. The idle link tells Vite that the
        // page has this one, or a later screen would fetch it.
        .replace(
          /<link rel="stylesheet".*? href="\.\/(.*?)">(.*)(?=<\/head>)/s,
          (_, file, rest) => {
            const { source } = bundle[file] as Rolldown.OutputAsset;
            return `${rest}<link rel="stylesheet" href="./${file}" disabled><style>${source}</style>`;
          },
        ),
  },
};

/** Lists the build, so that a page can pack it into a site: see shared/site. */
const contents: Plugin = {
  name: 'contents',
  generateBundle: {
    order: 'post',
    handler(_options, { 'index.html': page, ...others }) {
      const listed: Contents = {
        page: (page as Rolldown.OutputAsset).source as string,
        files: Object.keys(others).sort(),
      };
      this.emitFile({ type: 'asset', fileName: 'contents.json', source: JSON.stringify(listed) });
    },
  },
};

export default defineConfig({
  root: 'client',
  // Relative, so that one build serves any sub-path: the server sets <base href>.
  base: './',
  plugins: [svelte({ configFile: '../svelte.config.js' }), quickPage, pythonFiles, contents],
  worker: { format: 'es' },
  logLevel: 'warn',
  build: {
    target: ['safari15.4', 'ios15.4', 'chrome108', 'firefox121'],
    outDir: '../dist/client',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // A slow link pays two seconds for every six files, so what is used together is one file. Each
      // group takes in whatever it imports, unless an earlier one has it.
      output: {
        chunkFileNames: ({ moduleIds }) => `${folderOf(moduleIds)}/[name]-[hash].js`,
        assetFileNames: ({ originalFileNames }) =>
          `${folderOf(originalFileNames)}/[name]-[hash][extname]`,
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'] },
            {
              name: 'rules',
              test: /shared.(model.(bad-run|fault|goal|process|random|scenario|settings)|algorithms.(common|no-failures))\.ts$/,
            },
            { name: 'outcomes', test: /client.lib.outcomes\.ts$/ },
            { name: 'referee', test: /shared.referee.table(-views)?\.ts$/ },
            { name: 'network', test: /components.network.Network\.svelte$/ },
            { name: 'replay', test: /(replay.Debrief\.svelte|lib.runs\.ts)$/ },
            {
              name: 'reading',
              test: /client.*(TaskProgress\.svelte|(background\.svelte|invalid-file|query)\.ts)$/,
            },
          ],
        },
      },
    },
  },
});

import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    ssr: true,
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: {
      input: ['server/cli.ts', 'server/store/worker.js'],
      // In one folder, since the worker is started by a relative address.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});

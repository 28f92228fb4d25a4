import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    ssr: true,
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: {
      input: ['server/cli.ts', 'server/store/worker.js', 'server/jobs/job-worker.ts'],
      // In one folder, since the workers are started by a relative address.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});

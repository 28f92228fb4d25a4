import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: { ssr: 'server/cli.ts', outDir: 'dist/server', target: 'node20' },
});

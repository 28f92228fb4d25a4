import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,server,client,e2e}/**/*.test.ts'],
    // A guard against hangs, far above what any test needs on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
